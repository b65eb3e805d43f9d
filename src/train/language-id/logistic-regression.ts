import { type LanguageFeatures, scoreLanguageFeatures } from '../../engine/language-id/language-features.ts';
import { Counter } from '../counter.ts';

export interface LanguageExample {
  features: LanguageFeatures;
  isSupported: boolean;
}

const ITERATION_COUNT = 600;
const LEARNING_RATE = 0.3;
const L2_PENALTY = 1;

/** Fits by full-batch RMSProp. */
export function fitLogisticRegression(examples: readonly LanguageExample[]): Record<string, number> {
  const weights: Record<string, number> = {};
  const squaredGradients = new Counter();
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    const gradients = new Counter();
    for (const { features, isSupported } of examples) {
      const error = 1 / (1 + Math.exp(-scoreLanguageFeatures(features, weights))) - +isSupported;
      if (Math.abs(error) > 1e-4) for (const [name, value] of features) gradients.add(name, error * value);
    }
    for (const [name, dataGradient] of gradients) {
      const gradient = dataGradient + L2_PENALTY * (weights[name] ?? 0);
      squaredGradients.set(name, 0.95 * squaredGradients.getCount(name) + gradient ** 2);
      const rate = LEARNING_RATE * (1 - iteration / ITERATION_COUNT);
      weights[name] = (weights[name] ?? 0) - (rate * gradient) / Math.sqrt(squaredGradients.getCount(name) + 1e-9);
    }
  }
  return Object.fromEntries(
    Object.keys(weights)
      .sort()
      .map((name) => [name, +weights[name].toFixed(3)]),
  );
}
