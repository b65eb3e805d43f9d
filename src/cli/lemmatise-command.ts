import { type Command, Option } from 'commander';
import {
  CORRECTIONS,
  DEFAULT_SYSTEM,
  type LemmaSentence,
  Lemmatiser,
  packagedLemmaFiles,
  STRATEGIES,
  type System,
  toConllu,
} from '../lemmatise/index.ts';
import { addCommonOptions, type CommonOptions, createCommandContext } from './common-options.ts';
import { transformLines, writeJsonLines } from './output.ts';

interface LemmatiseFlags extends CommonOptions, System {
  conllu?: boolean;
}

/** Returns one line for each word: the typed form, the corrected form, the lemma and the part of speech. */
function formatColumns(text: string, { tokens }: LemmaSentence): string {
  const rows = tokens.map(({ start, end, form, lemma, pos }) => [text.slice(start, end), form, lemma ?? '_', pos]);
  return `${rows.map((cells) => `${cells.map((cell) => cell.replaceAll('\t', ' ')).join('\t')}\n`).join('')}\n`;
}

async function lemmatiseFiles(paths: string[], flags: LemmatiseFlags): Promise<void> {
  const context = await createCommandContext(flags);
  const lemmatiser = new Lemmatiser(context.checker, packagedLemmaFiles());
  const options = { ...context.options, strategy: flags.strategy, correct: flags.correct };
  // Rejects a language without a lemma model before waiting for input.
  await lemmatiser.lemmatise('', options);
  if (flags.jsonl) {
    return writeJsonLines(paths, async (text) => ({
      tokens: (await lemmatiser.lemmatise(text, options)).flatMap(({ tokens }) => tokens),
    }));
  }
  let sentenceCount = 0;
  await transformLines(paths, async (text) => {
    const sentences = await lemmatiser.lemmatise(text, options);
    return sentences
      .map((sentence) =>
        flags.conllu ? toConllu(text, sentence, `${++sentenceCount}`) : formatColumns(text, sentence),
      )
      .join('');
  });
}

export function register(program: Command): void {
  addCommonOptions(program.command('lemmatise'))
    .description("give each word's corrected form, lemma and part of speech")
    .addOption(new Option('--conllu', 'print CoNLL-U').conflicts('jsonl'))
    .addOption(
      new Option('--strategy <name>', 'how corrections and lemmas are chosen together')
        .choices(STRATEGIES)
        .default(DEFAULT_SYSTEM.strategy),
    )
    .addOption(
      new Option('--correct <words>', 'which words may be corrected')
        .choices(CORRECTIONS)
        .default(DEFAULT_SYSTEM.correct),
    )
    .action(lemmatiseFiles);
}
