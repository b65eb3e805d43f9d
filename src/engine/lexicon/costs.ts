/** A cost that is higher by more adds under 1e-8 nats. */
const MAX_SIGNIFICANT_GAP = 20;

/** Returns the cost of the sum of two probabilities that are given as costs. */
export function addCosts(first: number, second: number): number {
  const gap = Math.abs(first - second);
  return Math.min(first, second) - (gap < MAX_SIGNIFICANT_GAP ? Math.log1p(Math.exp(-gap)) : 0);
}

export function clampMagnitude(value: number, maxMagnitude: number): number {
  return Math.max(-maxMagnitude, Math.min(maxMagnitude, value));
}
