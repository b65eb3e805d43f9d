// A recipe names the files that a model is trained from. docs/training.md describes each field.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { LIST_ROLES } from '../training-data.ts';

const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const size = v.pipe(v.number(), v.integer(), v.minValue(1));
const files = v.optional(v.array(v.string()), []);

const RecipeSchema = v.strictObject({
  language: v.string(),
  grammar: v.optional(v.string()),
  settings: v.object({
    words: size,
    ngrams: size,
    letterNgrams: size,
    classes: v.pipe(size, v.maxValue(255)),
    leastCount: size,
    formedShare: fraction,
    novelShare: fraction,
    keyboardShare: fraction,
    neighbourWords: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    syntheticLines: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
    realWeight: v.optional(v.pipe(v.number(), v.minValue(0))),
    syntheticWeight: v.optional(v.pipe(v.number(), v.minValue(0))),
  }),
  texts: v.array(
    v.strictObject({
      file: v.string(),
      weight: v.optional(fraction, 1),
      cased: v.optional(v.boolean(), true),
      heldBack: v.optional(fraction, 0),
    }),
  ),
  lists: v.array(
    v.strictObject({
      file: v.string(),
      role: v.picklist(LIST_ROLES),
      format: v.optional(v.picklist(['words', 'counts', 'ranked', 'text', 'hunspell']), 'words'),
      share: fraction,
      variety: v.optional(v.string()),
      fromTexts: v.optional(v.boolean()),
      edited: v.optional(v.boolean()),
      headwords: v.optional(v.boolean()),
    }),
  ),
  wordPairs: v.optional(v.strictObject({ file: v.string(), scale: v.number() })),
  pairs: files,
  cases: files,
  misspellings: files,
  codespell: v.optional(v.boolean(), false),
  irregularForms: files,
  phrases: files,
  homophones: files,
  confusedSpellings: files,
  optionalCharacters: v.optional(v.record(v.string(), v.string()), {}),
  contextModel: v.optional(
    v.strictObject({ file: v.string(), credit: v.string(), source: v.string(), licence: v.string() }),
  ),
  budgets: v.array(
    v.strictObject({
      file: v.string(),
      kind: v.optional(v.string()),
      weight: v.optional(v.number(), 1),
      falseAlarms: v.optional(v.number(), Infinity),
      damage: v.optional(v.number(), Infinity),
      fixed: v.optional(v.number(), 0),
      found: v.optional(v.number(), 0),
      sureFixed: v.optional(v.number(), 0),
      sureRight: v.optional(v.number(), 0),
    }),
  ),
});

export type Recipe = v.InferOutput<typeof RecipeSchema>;

export function readRecipe(path: string): Recipe {
  const parsed = v.safeParse(RecipeSchema, JSON.parse(readFileSync(path, 'utf8')));
  if (!parsed.success) throw new Error(`${path} is not a recipe:\n${v.summarize(parsed.issues)}`);
  return parsed.output;
}
