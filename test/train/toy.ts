import { Random } from '../../src/train/random.ts';
import { createPackData } from '../../src/train/sources/pack-data.ts';
import { trainPack } from '../../src/train/train.ts';

const SUBJECTS = ['gardener', 'teacher', 'sailor', 'painter', 'doctor', 'neighbour', 'farmer', 'student'];
const VERBS = ['carries', 'paints', 'watches', 'repairs', 'borrows', 'follows', 'washes', 'counts'];
const THINGS = ['basket', 'window', 'ladder', 'bicycle', 'lantern', 'blanket', 'kettle', 'mirror'];
const TIMES = ['today', 'tonight', 'slowly', 'again', 'outside', 'upstairs'];

export function trainToy() {
  const random = new Random(11);
  const lines = Array.from(
    { length: 3000 },
    () =>
      `The ${random.pickUniform(SUBJECTS)} ${random.pickUniform(VERBS)} a ${random.pickUniform(THINGS)} ${random.pickUniform(TIMES)}.`,
  );
  return trainPack(createPackData(lines, { code: 'toy', name: 'Toy', words: ['umbrella'] }), () => {});
}
