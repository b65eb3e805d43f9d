import type { VNode } from 'preact';
import { getMessage } from '../../locales/translate.ts';
import { LOCAL_FILES, type SiteOverrides } from '../../protocol/preferences.ts';
import { type ActionResult, useActions } from '../actions.tsx';
import { RemovableList } from '../controls/removable-list.tsx';
import { Section } from '../controls/section.tsx';
import { getInstalledLanguageName } from '../language-names.ts';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';

function formatSite(site: string): string {
  return site === LOCAL_FILES ? getMessage('sitesLocalFiles') : site;
}

async function resetSite(site: string, overrides: SiteOverrides): Promise<ActionResult> {
  await sendRequest('updateSiteSettings', { site, settings: { enabled: true, language: null } });
  return {
    message: getMessage('removed', formatSite(site)),
    undo: () => sendRequest('updateSiteSettings', { site, settings: overrides }),
  };
}

export function SitesSection(): VNode {
  const { sites, languages } = usePopupState();
  const [runAction, statusArea] = useActions();
  const formatOverrides = ({ enabled, language }: SiteOverrides): string =>
    [enabled === false && getMessage('sitesDisabled'), language && getInstalledLanguageName(languages, language)]
      .filter(Boolean)
      .join(', ');
  const items = sites.map(([site, overrides]) => ({
    text: formatSite(site),
    note: formatOverrides(overrides),
    onRemove: () => runAction(() => resetSite(site, overrides)),
  }));
  return (
    <Section name="sites" count={items.length}>
      <p>{getMessage('sitesHint')}</p>
      <RemovableList items={items} />
      {statusArea}
    </Section>
  );
}
