// Structural checks on tables read from a file. Each throws a `TypeError` that names the field.
import type { Descriptor } from '../languages/descriptor.ts';
import type { ModelBody, RankerTables } from './tables.ts';

function assertField(isValid: boolean, name: string): void {
  if (!isValid) throw new TypeError(`The model field ${name} is invalid`);
}

function isNonEmptyString(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}

function assertPatterns(patterns: readonly string[]): void {
  for (const pattern of patterns) RegExp(pattern);
}

export function validateDescriptor(descriptor: Descriptor): void {
  const { code, name, characters, layout, keyboards, varieties, homoglyphs, mixesWith, romanisations } = descriptor;
  assertField(typeof code === 'string' && /^[a-z]{2,3}$/.test(code), 'descriptor.code');
  const strings = [name, characters, ...varieties.flatMap((variety) => [variety.code, variety.name])];
  assertField([...strings, ...mixesWith, ...Object.values(homoglyphs)].every(isNonEmptyString), 'descriptor');
  const isKeyboard = ({ rows, shiftedRows = [] }: Descriptor['keyboards'][string]): boolean =>
    [...rows, ...shiftedRows].every(isNonEmptyString);
  assertField(Object.hasOwn(keyboards, layout) && Object.values(keyboards).every(isKeyboard), 'descriptor.keyboards');
  assertPatterns(descriptor.agreementRules.flatMap(({ controller, target }) => [controller, target]));
  assertPatterns(romanisations.flatMap(({ marker, rules }) => [marker, ...rules.map(([typed]) => typed)]));
}

function validateRanker(ranker: RankerTables, name: string): void {
  const { tokenFeatures, candidateFeatures, hiddenWeights, outputWeights, linearWeights } = ranker;
  const featureCount = tokenFeatures.length + candidateFeatures.length;
  assertField([...tokenFeatures, ...candidateFeatures].every(isNonEmptyString), `${name} features`);
  assertField(hiddenWeights.length === featureCount * outputWeights.length, `${name}.hiddenWeights`);
  assertField(linearWeights.length === candidateFeatures.length, `${name}.linearWeights`);
}

export function validateBody({
  ranking,
  calibration,
  confusions,
  phoneticIndex,
  phrases,
  neighbours = phrases,
}: ModelBody): void {
  for (const { hashes, offsets, costs, text } of [confusions, phoneticIndex, phrases, neighbours]) {
    const hasEqualLengths = offsets.length === hashes.length + 1 && costs.length === hashes.length;
    assertField(hasEqualLengths && offsets.at(-1) === text.length && typeof text === 'string', 'string index');
  }
  if (calibration) assertField(typeof calibration.sample === 'string', 'calibration.sample');
  if (!ranking) return;
  validateRanker(ranking.firstPass, 'ranking.firstPass');
  if (ranking.secondPass) validateRanker(ranking.secondPass, 'ranking.secondPass');
  const { detection, sure } = ranking.thresholds;
  assertField([detection.default, sure.default].every(Number.isFinite), 'ranking.thresholds');
}
