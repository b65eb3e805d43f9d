// AssemblyScript, compiled by scripts/build-kernel.ts. Pointers are byte offsets of 16-byte aligned arrays.

/** With int8 weights, a dot product of up to 2048 columns fits an i32. */
const MAX_ACTIVATION: f32 = 8191;
const RMS_EPSILON: f32 = 1e-5;
/** The argument at which the approximation in `computeTanh` reaches 1. */
const MAX_TANH_ARGUMENT: f32 = 4.97;

/** Writes `size` f32 values as i16 and returns their scale, divided by their RMS if `isNormalised`. */
function quantiseVector(input: usize, size: usize, output: usize, isNormalised: bool): f32 {
  let maxima = f32x4.splat(1e-20);
  let squares = f32x4.splat(0);
  for (let offset: usize = 0; offset < size * 4; offset += 16) {
    const values = v128.load(input + offset);
    maxima = f32x4.pmax(maxima, f32x4.abs(values));
    squares = f32x4.add(squares, f32x4.mul(values, values));
  }
  maxima = f32x4.pmax(maxima, v128.shuffle<f32>(maxima, maxima, 2, 3, 0, 1));
  squares = f32x4.add(squares, v128.shuffle<f32>(squares, squares, 2, 3, 0, 1));
  const scale = max(f32x4.extract_lane(maxima, 0), f32x4.extract_lane(maxima, 1)) / MAX_ACTIVATION;
  const factor = f32x4.splat(1 / scale);
  for (let index: usize = 0; index < size; index += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(input + index * 4), factor)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(input + index * 4, 16), factor)));
    v128.store(output + index * 2, i16x8.narrow_i32x4_s(low, high));
  }
  const meanSquare = (f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1)) / f32(size);
  return isNormalised ? scale / sqrt(meanSquare + RMS_EPSILON) : scale;
}

/** Copies row-major i8 weights into panels of 16 rows, in which the weights of each pair of columns are consecutive. */
export function packWeights(source: usize, rowCount: usize, columnCount: usize, target: usize): void {
  for (let row: usize = 0; row < rowCount; row++) {
    const input = source + row * columnCount;
    const output = target + (row & ~15) * columnCount + (row & 15) * 2;
    for (let column: usize = 0; column < columnCount; column += 2) {
      store<u16>(output + column * 16, load<u16>(input + column));
    }
  }
}

/** Stores four outputs. `scales` points at their scales, and `addends` at the values to add. */
function storeOutputs(sums: v128, scales: usize, inputScale: v128, addends: usize, outputs: usize): void {
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(v128.load(scales), inputScale));
  v128.store(outputs, f32x4.add(scaled, v128.load(addends)));
}

/**
 * Stores in `outputs` the product of `matrix` (packed i8 weights, then f32 scales) and the f32 vector `input`, plus
 * `addends`. `rowCount` is a multiple of 16 and `columnCount` of 8.
 */
export function multiplyMatrix(
  matrix: usize,
  rowCount: usize,
  columnCount: usize,
  input: usize,
  addends: usize,
  outputs: usize,
  scratch: usize,
  isNormalised: bool,
): void {
  const scales = matrix + rowCount * columnCount;
  const inputScale = f32x4.splat(quantiseVector(input, columnCount, scratch, isNormalised));
  const scratchEnd = scratch + columnCount * 2;
  let weights = matrix;
  for (let offset: usize = 0; offset < rowCount * 4; offset += 64) {
    let sum0 = i32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let activations = scratch;
    do {
      const first = v128.load32_splat(activations);
      const second = v128.load32_splat(activations, 4);
      sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(v128.load8x8_s(weights), first));
      sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 8), first));
      sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 16), first));
      sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 24), first));
      sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 32), second));
      sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 40), second));
      sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 48), second));
      sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(v128.load8x8_s(weights, 56), second));
      weights += 64;
      activations += 8;
    } while (activations < scratchEnd);
    storeOutputs(sum0, scales + offset, inputScale, addends + offset, outputs + offset);
    storeOutputs(sum1, scales + offset + 16, inputScale, addends + offset + 16, outputs + offset + 16);
    storeOutputs(sum2, scales + offset + 32, inputScale, addends + offset + 32, outputs + offset + 32);
    storeOutputs(sum3, scales + offset + 48, inputScale, addends + offset + 48, outputs + offset + 48);
  }
}

/** The [7/6] Padé approximant, with an absolute error below 1e-4. */
function computeTanh(values: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(values, f32x4.splat(-MAX_TANH_ARGUMENT)), f32x4.splat(MAX_TANH_ARGUMENT));
  const square = f32x4.mul(x, x);
  let numerator = f32x4.add(square, f32x4.splat(378));
  numerator = f32x4.add(f32x4.mul(numerator, square), f32x4.splat(17325));
  numerator = f32x4.add(f32x4.mul(numerator, square), f32x4.splat(135135));
  let denominator = f32x4.add(f32x4.mul(f32x4.splat(28), square), f32x4.splat(3150));
  denominator = f32x4.add(f32x4.mul(denominator, square), f32x4.splat(62370));
  denominator = f32x4.add(f32x4.mul(denominator, square), f32x4.splat(135135));
  return f32x4.div(f32x4.mul(numerator, x), denominator);
}

function computeSigmoid(values: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(f32x4.mul(computeTanh(f32x4.mul(values, half)), half), half);
}

/** Advances `state` (`size` hidden values, then `size` cell values) by the pre-activations in `gates`. */
export function updateLstmState(gates: usize, state: usize, size: usize): void {
  const stride = size * 4;
  for (let offset: usize = 0; offset < stride; offset += 16) {
    const gate = gates + offset;
    const added = f32x4.mul(computeSigmoid(v128.load(gate)), computeTanh(v128.load(gate + stride * 2)));
    const retained = f32x4.mul(computeSigmoid(v128.load(gate + stride)), v128.load(state + stride + offset));
    const cell = f32x4.add(added, retained);
    v128.store(state + stride + offset, cell);
    v128.store(state + offset, f32x4.mul(computeSigmoid(v128.load(gate + stride * 3)), computeTanh(cell)));
  }
}

/** Replaces the first of two consecutive vectors (gate, value) by relu(gate) × value. */
export function applyGates(vectors: usize, size: usize): void {
  const stride = size * 4;
  for (let pointer = vectors; pointer < vectors + stride; pointer += 16) {
    v128.store(pointer, f32x4.mul(f32x4.pmax(v128.load(pointer), f32x4.splat(0)), v128.load(pointer + stride)));
  }
}

/** Writes to `indexes` the i32 indexes of the `count` highest of `size` scores, in descending order of score. */
export function selectTopScores(scores: usize, size: usize, count: usize, indexes: usize): void {
  let selectedCount: usize = 0;
  let threshold: f32 = -Infinity;
  for (let start: usize = 0; start < size; start += 4) {
    const isFull = selectedCount === count;
    if (isFull && !v128.any_true(f32x4.gt(v128.load(scores + start * 4), f32x4.splat(threshold)))) continue;
    for (let index = start; index < start + 4; index++) {
      const score = load<f32>(scores + index * 4);
      if (selectedCount < count) selectedCount++;
      else if (score <= threshold) continue;
      let slot = indexes + (selectedCount - 1) * 4;
      for (; slot > indexes && load<f32>(scores + load<u32>(slot - 4) * 4) < score; slot -= 4) {
        store<u32>(slot, load<u32>(slot - 4));
      }
      store<u32>(slot, u32(index));
      threshold = load<f32>(scores + load<u32>(indexes + (selectedCount - 1) * 4) * 4);
    }
  }
}

export function addVector(addends: usize, target: usize, size: usize): void {
  for (let offset: usize = 0; offset < size * 4; offset += 16) {
    v128.store(target + offset, f32x4.add(v128.load(target + offset), v128.load(addends + offset)));
  }
}
