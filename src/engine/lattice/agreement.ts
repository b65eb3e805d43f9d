import type { Descriptor } from '../../languages/descriptor.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import type { DecoderContext } from './decoder-context.ts';
import type { LatticePosition } from './lattice.ts';

const compileRules = memoizeByObject(({ agreementRules }: Descriptor) =>
  agreementRules.map(({ controller, target }) => ({ controller: new RegExp(controller), target: new RegExp(target) })),
);

/** Returns, for each rule, the number of distinct controllers in the field. */
const countControllers = memoizeByObject(({ resources, field }: DecoderContext) =>
  compileRules(resources.descriptor).map(
    ({ controller }) => [...field.wordCounts.keys()].filter((key) => controller.test(key)).length,
  ),
);

/** Sets `agreeingForm` after a word that controls agreement, and on that word if the field has another such word. */
export function markAgreement(positions: readonly LatticePosition[], context: DecoderContext): void {
  for (const [ruleIndex, { controller, target }] of compileRules(context.resources.descriptor).entries()) {
    const index = positions.findIndex(({ word }) => controller.test(word.text));
    if (index < 0) continue;
    const start = countControllers(context)[ruleIndex] > 1 ? index : index + 1;
    for (const position of positions.slice(start)) position.agreeingForm = target;
  }
}
