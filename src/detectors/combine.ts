import { type Combination, type Detection, MAX_SUGGESTION_COUNT } from './types.ts';

/** Merges overlapping detections into that of the earliest list, adding the others' suggestions for the same span. */
export function combineDetections(lists: Detection[][], combination: Combination): Detection[] {
  const detectionsByOffset = new Map<number, Detection>();
  const merged: Detection[] = [];
  for (const detection of lists.flat()) {
    const offsets = Array.from({ length: detection.end - detection.start }, (_, i) => detection.start + i);
    const earlier = offsets.map((offset) => detectionsByOffset.get(offset)).find(Boolean);
    if (!earlier) {
      const copy = { ...detection };
      for (const offset of offsets) detectionsByOffset.set(offset, copy);
      merged.push(copy);
      continue;
    }
    earlier.detectors = [...new Set([...earlier.detectors, ...detection.detectors])];
    if (earlier.start !== detection.start || earlier.end !== detection.end) continue;
    earlier.suggestions = [...new Set([...earlier.suggestions, ...detection.suggestions])].slice(
      0,
      MAX_SUGGESTION_COUNT,
    );
  }
  return merged
    .filter(({ detectors }) => combination === 'join' || detectors.length === lists.length)
    .sort((a, b) => a.start - b.start);
}
