import type { FieldServices } from '../field-services.ts';
import type { FieldIssue } from '../state/issues.ts';
import { createTurnOffView } from '../ui/small-views.ts';

// The actions of the card and the list that reach the service.

/** The service notifies every frame to check again, unless its worker is stopped right after the reply. */
export async function addWord({ store, host, view, scheduler }: FieldServices, word: string): Promise<void> {
  const reply = await host.sendRequest('addWord', { word });
  if (!reply.ok) return view.panels.showNotice(reply.error);
  store.dispatch({ type: 'invalidateWords', words: new Set([word]) });
  await scheduler.flushChecks();
}

export async function dismissSuggestion({ host, view, ignoreWord }: FieldServices, issue: FieldIssue): Promise<void> {
  const reply = await host.sendRequest('dismiss', { typed: issue.original, suggestion: issue.suggestions[0] });
  if (!reply.ok) return view.panels.showNotice(reply.error);
  // The service stores nothing from a private window.
  ignoreWord(issue.original);
}

export function openTurnOffMenu(
  services: FieldServices,
  takesFocus: boolean,
  getWordRect?: () => DOMRect | undefined,
): void {
  const { host, view, disableField } = services;
  const close = (): void => view.panels.restoreSelection();
  const disableSite = async (): Promise<void> => {
    close();
    const reply = await host.sendRequest('disableSite', {});
    if (!reply.ok) view.panels.showNotice(reply.error);
  };
  const menu = createTurnOffView(host, {
    offField(): void {
      close();
      disableField();
    },
    offSite: host.canDisableSite && disableSite,
    panelClose: close,
  });
  view.panels.show(menu, takesFocus, getWordRect);
}
