import type { VNode } from 'preact';
import icon from '../../icons/icon.svg';
import { getMessage } from '../locales/translate.ts';
import { SiteAccessNotice } from './controls/site-access-notice.tsx';
import { mountPage } from './mount.tsx';
import { CurrentSiteSection } from './sections/current-site.tsx';
import { DictionarySection } from './sections/dictionary.tsx';
import { DismissalsSection } from './sections/dismissals.tsx';
import { PacksSection } from './sections/packs.tsx';
import { ReplacementsSection } from './sections/replacements.tsx';
import { LanguagesSection, SettingsSection } from './sections/settings.tsx';
import { SitesSection } from './sections/sites.tsx';
import { usePopupState } from './state.ts';
import './popup.css';

function Popup(): VNode {
  const { isInTab, site, usesFallbackStore } = usePopupState();
  return (
    <div class={isInTab ? 'popup tab' : 'popup'}>
      <header>
        <img src={icon} alt="" width="24" height="24" />
        <h1>Tuzet</h1>
        <a href="/welcome.html" target="_blank" rel="noopener">
          {getMessage('help')}
        </a>
      </header>
      <main>
        {/* The browser reveals the active tab's site only if Tuzet has access to it. */}
        {(isInTab || !site) && <SiteAccessNotice />}
        <CurrentSiteSection />
        <LanguagesSection />
        <DictionarySection />
        <ReplacementsSection />
        <DismissalsSection />
        <SitesSection />
        <PacksSection />
        <SettingsSection />
      </main>
      <footer>
        {usesFallbackStore && <p>{getMessage('fallbackStore')}</p>}
        <p>{getMessage('privacyLine')}</p>
      </footer>
    </div>
  );
}

await mountPage(Popup);
