import type { Descriptor } from '../../languages/descriptor.ts';
import type { Lexicon } from './lexicon.ts';

const MIN_STEM_LENGTH = 2;
/** The most characters that a regular inflection appends. */
const MAX_SUFFIX_LENGTH = 4;

type StemPredicate = (stem: string) => boolean;

/** Returns a function that lists the regular inflections of a word. */
export function createInflectionGenerator({ inflections }: Descriptor): (word: string) => string[] {
  const rules = inflections.map(([pattern, replacement]) => ({ pattern: new RegExp(pattern), replacement }));
  return (word: string): string[] =>
    rules
      .filter(({ pattern }) => pattern.test(word))
      .map(({ pattern, replacement }) => word.replace(pattern, replacement));
}

/** Recognises the inflections of stems that the lexicon lacks, such as those in the personal dictionary. */
export class Inflector {
  private readonly lexicon: Lexicon;
  private readonly openClassPatterns: RegExp[];
  private readonly listInflections: (word: string) => string[];
  /** The final characters that a regular inflection can replace: the y of "city". */
  private readonly replacedEndings: string[];

  constructor(lexicon: Lexicon, descriptor: Descriptor) {
    this.lexicon = lexicon;
    this.openClassPatterns = lexicon.tables.openClasses.map(({ pattern }) => new RegExp(pattern, 'u'));
    this.listInflections = createInflectionGenerator(descriptor);
    this.replacedEndings = descriptor.inflections.length > 0 ? ['', ...descriptor.characters] : [];
  }

  /** Returns whether `word` is a stem that satisfies `isStem`, or an inflection of one. */
  isInflection(word: string, isStem: StemPredicate): boolean {
    if (isStem(word) || isStem(this.lexicon.removeClitic(word)) || this.hasOpenPrefix(word, isStem)) return true;
    for (let split = MIN_STEM_LENGTH; split < word.length; split++) {
      if (this.hasOpenSuffix(word, split, isStem) || this.hasRegularSuffix(word, split, isStem)) return true;
    }
    return false;
  }

  /** Returns whether `word` is a prefix that any stem may take, followed by a stem that satisfies `isStem`. */
  hasOpenPrefix(word: string, isStem: StemPredicate): boolean {
    for (let split = 1; this.lexicon.tables.openPrefixes && split <= word.length - MIN_STEM_LENGTH; split++) {
      if (isStem(word.slice(split)) && this.isOpenPrefix(word.slice(0, split))) return true;
    }
    return false;
  }

  isOpenPrefix(text: string): boolean {
    const { automaton, tables } = this.lexicon;
    return tables.openPrefixes !== undefined && automaton.findPath(tables.openPrefixes, text).cost < Infinity;
  }

  private hasOpenSuffix(word: string, split: number, isStem: StemPredicate): boolean {
    const { automaton, tables } = this.lexicon;
    return tables.openClasses.some(({ change: [stemEnding, inflectedEnding], endings }, index) => {
      if (!word.endsWith(inflectedEnding, split)) return false;
      const stem = word.slice(0, split - inflectedEnding.length) + stemEnding;
      if (!isStem(stem) || !this.openClassPatterns[index].test(stem)) return false;
      return automaton.findPath(endings, word.slice(split)).cost < Infinity;
    });
  }

  private hasRegularSuffix(word: string, split: number, isStem: StemPredicate): boolean {
    if (word.length - split > MAX_SUFFIX_LENGTH) return false;
    return this.replacedEndings.some((ending) => {
      const stem = word.slice(0, split) + ending;
      return isStem(stem) && this.listInflections(stem).includes(word);
    });
  }
}
