import { render, type VNode } from 'preact';
import browser from 'webextension-polyfill';
import { formatError, getLocale, setInterfaceLanguage } from '../locales/translate.ts';
import { WEB_ORIGINS } from '../protocol/preferences.ts';
import { getPopupLocation } from './location.ts';
import { sendRequest } from './send-request.ts';
import { PopupContext, type PopupState } from './state.ts';
import './theme.css';

/** The first click of a double click can move another button under the pointer, so the second activates nothing. */
function cancelRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Renders `App` with the stored data, and again whenever that may have changed. */
export async function mountPage(App: () => VNode): Promise<void> {
  let state: PopupState | undefined;
  let latestRequestId = 0;

  async function loadState(): Promise<PopupState> {
    const location = await getPopupLocation();
    const [data, hasAllSiteAccess] = await Promise.all([
      sendRequest('getPopupData', { site: location.site }),
      browser.permissions.contains({ origins: WEB_ORIGINS }),
    ]);
    return { ...location, ...data, hasAllSiteAccess, refreshState, showLoadError };
  }

  function renderPage(errorMessage?: string): void {
    document.documentElement.lang = getLocale();
    render(
      <>
        {errorMessage && (
          <p role="alert" class="error">
            {errorMessage}
          </p>
        )}
        {state && (
          <PopupContext.Provider value={state}>
            <App />
          </PopupContext.Provider>
        )}
      </>,
      document.body,
    );
  }

  /** Keeps the previous state on screen, and with it any pending Undo. */
  function showLoadError(error: unknown): void {
    renderPage(formatError(error));
  }

  async function refreshState(): Promise<void> {
    const requestId = ++latestRequestId;
    const [outcome] = await Promise.allSettled([loadState()]);
    if (requestId !== latestRequestId) return;
    if (outcome.status === 'rejected') return showLoadError(outcome.reason);
    state = outcome.value;
    setInterfaceLanguage(state.preferences.interfaceLanguage);
    renderPage();
  }

  addEventListener('click', cancelRepeatedClick, { capture: true });
  document.addEventListener('visibilitychange', () => document.hidden || refreshState());
  // A page in a tab receives the background's broadcasts.
  browser.runtime.onMessage.addListener((message: unknown): undefined => {
    if ((message as { type?: string }).type === 'changed' && !document.hidden) void refreshState();
  });
  browser.permissions.onAdded.addListener(refreshState);
  browser.permissions.onRemoved.addListener(refreshState);
  await refreshState();
}
