import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { getMessage } from '../../locales/translate.ts';
import { WEB_ORIGINS } from '../../protocol/preferences.ts';
import { usePopupState } from '../state.ts';

/** Explains withdrawn host permissions, and requests them again. */
export function SiteAccessNotice(): VNode | null {
  if (usePopupState().hasAllSiteAccess) return null;
  return (
    <div id="site-access" class="notice">
      <strong>{getMessage('accessWithdrawn')}</strong>
      <p>{getMessage('accessHint')}</p>
      <button type="button" class="primary" onClick={() => browser.permissions.request({ origins: WEB_ORIGINS })}>
        {getMessage('accessRequest')}
      </button>
    </div>
  );
}
