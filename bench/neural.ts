// Times the neural context model alone: node bench/neural.ts [WEIGHTS]
import { NeuralModel } from '../src/engine/language-model/neural/neural-model.ts';
import type { Shape } from '../src/text/case.ts';
import { readNeuralTables } from '../src/train/neural/read-neural-tables.ts';

const [ROUND_COUNT, CALL_COUNT] = [41, 50];

/** Returns the median duration of `call` in microseconds. */
function measureCall(call: () => unknown): number {
  const durations = Array.from({ length: ROUND_COUNT }, () => {
    const start = performance.now();
    for (let index = 0; index < CALL_COUNT; index++) call();
    return ((performance.now() - start) * 1000) / CALL_COUNT;
  });
  return durations.sort((first, second) => first - second)[ROUND_COUNT >> 1];
}

const tables = readNeuralTables(process.argv[2] ?? 'models/en.context.safetensors');
const loadStart = performance.now();
const model = new NeuralModel(tables);
const loadDuration = (performance.now() - loadStart) * 1000;

const words = 'i do not want to loose this job before the summer'.split(' ');
const ids = words.map((word) => model.getTokenId(word, 'lower'));
const shapes = words.map((): Shape => 'lower');
const spans = [{ start: 5, end: 6 }];
const [query] = model.computeQueries({ ids, shapes }, spans);
const queryDuration = measureCall(() => model.computeQueries({ ids: [], shapes: [] }, [{ start: 0, end: 0 }]));
const positionDuration = measureCall(() => model.computeQueries({ ids, shapes }, spans));
const durations = {
  'first construction': loadDuration,
  'query with 10 LSTM steps': positionDuration,
  'query with no LSTM step': queryDuration,
  'LSTM step': (positionDuration - queryDuration) / (words.length - 1),
  'findTopWords, 32 words': measureCall(() => model.findTopWords(query, 's', 32)),
  scoreWord: measureCall(() => model.scoreWord(query, ids[5])),
};
for (const [name, duration] of Object.entries(durations)) console.log(`${name}: ${duration.toFixed(1)} µs`);
