import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { PopupData } from '../protocol/popup-messages.ts';
import type { PopupLocation } from './location.ts';

export interface PopupState extends PopupLocation, PopupData {
  hasAllSiteAccess: boolean;
  /** Loads the stored data and renders again. */
  refreshState(): Promise<void>;
  /** Shows a failure to load data, until the next successful load. */
  showLoadError(error: unknown): void;
}

export const PopupContext = createContext<PopupState>(undefined as never);

export function usePopupState(): PopupState {
  return useContext(PopupContext);
}

/** Returns the latest result of `load`, which runs again when the state or `dependencies` change. */
export function useQuery<T>(load: () => Promise<T>, dependencies: unknown[] = []): T | undefined {
  const [result, setResult] = useState<T>();
  const state = usePopupState();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `load` depends on stored data, which `state` tracks.
  useEffect(() => {
    let isCurrent = true;
    void load().then((value) => isCurrent && setResult(value), state.showLoadError);
    return () => {
      isCurrent = false;
    };
  }, [state, ...dependencies]);
  return result;
}
