import { getShape } from '../../../text/case.ts';
import { countItems } from '../lemma-lexicon.ts';

const CASE_ENDING = /(?:['’-]?i|[-'’])?(?:sse|st|le|lt|ks|ga|ni|na|ta|s|l|t)$/;

/** Identifies names by their capitalisation inside sentences. */
export class NameIndex {
  readonly #capitalised: Map<string, number>;
  readonly #lowerCase: Map<string, number>;

  constructor(sentences: string[][], listed: string[]) {
    const medialForms = sentences.flatMap((forms) =>
      forms.filter((_, index) => index > 0 && /\p{L}|,/u.test(forms[index - 1])),
    );
    const all = [...medialForms, ...listed];
    this.#capitalised = countItems(all.filter((form) => /^\p{Lu}/u.test(form)).map((form) => form.toLowerCase()));
    this.#lowerCase = countItems(all.filter((form) => getShape(form) === 'lower'));
  }

  /** Returns whether the word is usually capitalised. */
  isName(folded: string): boolean {
    return (this.#capitalised.get(folded) ?? 0) > (this.#lowerCase.get(folded) ?? 0);
  }

  /** Returns the names that are not inflected forms of another name. */
  listLemmas(): string[] {
    return [...this.#capitalised.keys()].filter((name) => this.isName(name) && this.findLemma(name) === name);
  }

  /** Returns the shortest known name of which `name` is a form, or '' if the corpora are ambiguous. */
  findLemma(name: string): string {
    const genitive = name.replace(/(?<=[aeiou])(?:sse|st|le|lt|ks|ga|ni|na|ta|s|l|t)$/, '');
    const stems = [name.replace(CASE_ENDING, ''), genitive.replace(/['’]?i$/, ''), genitive];
    const known = stems.find((stem) => stem !== name && stem.length > 2 && this.isName(stem));
    const mayBeInflected = /(?:i|[aeiou](?:sse|st|le|lt|ks|ga|s|l|t))$/.test(name);
    return known ?? (mayBeInflected && !this.isName(`${name}i`) ? '' : name);
  }
}
