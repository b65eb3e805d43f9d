import type { VNode } from 'preact';
import { getMessage } from '../../locales/translate.ts';
import type { SiteSettingsUpdate } from '../../protocol/popup-messages.ts';
import { LOCAL_FILES, SENSITIVITIES } from '../../protocol/preferences.ts';
import { type RunAction, useActions } from '../actions.tsx';
import { AutocorrectSwitch, DefaultLanguageSelect, savePreferences } from '../controls/preference-controls.tsx';
import { Select } from '../controls/select.tsx';
import { Switch } from '../controls/switch.tsx';
import { getInstalledLanguageName, getLanguageOptions } from '../language-names.ts';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';

interface SiteControlProps {
  site: string;
  runAction: RunAction;
}

function saveSiteSettings({ site, runAction }: SiteControlProps, settings: SiteSettingsUpdate): Promise<void> {
  return runAction(() => sendRequest('updateSiteSettings', { site, settings }));
}

function SiteSwitch(props: SiteControlProps): VNode {
  return (
    <Switch
      id="enabled"
      label={props.site === LOCAL_FILES ? getMessage('siteSwitchFiles') : getMessage('siteSwitch', props.site)}
      isOn={usePopupState().siteSettings.enabled}
      onToggle={(enabled) => saveSiteSettings(props, { enabled })}
    />
  );
}

function SiteLanguageSelect(props: SiteControlProps): VNode {
  const { siteSettings, sites, preferences, languages } = usePopupState();
  const hasOverride = new Map(sites).get(props.site)?.language === siteSettings.language;
  const defaultName = getMessage('languageInherited', getInstalledLanguageName(languages, preferences.language));
  return (
    <Select
      id="language"
      label={getMessage('languageHere')}
      value={hasOverride ? siteSettings.language : ''}
      options={[{ code: '', name: defaultName }, ...getLanguageOptions(languages)]}
      onSelect={(code) => saveSiteSettings(props, { language: code || null })}
    />
  );
}

/** The controls that are always visible: the two switches, the language and the sensitivity. */
export function CurrentSiteSection(): VNode {
  const { site, preferences, hasAllSiteAccess } = usePopupState();
  const [runAction, statusArea] = useActions();
  return (
    <section class="stack">
      {!site && hasAllSiteAccess && <p>{getMessage('siteNone')}</p>}
      <div class="switches">
        {site && <SiteSwitch site={site} runAction={runAction} />}
        <AutocorrectSwitch runAction={runAction} />
      </div>
      {site ? (
        <SiteLanguageSelect site={site} runAction={runAction} />
      ) : (
        <DefaultLanguageSelect runAction={runAction} />
      )}
      <fieldset class="segments" aria-label={getMessage('sensitivity')} aria-describedby="sensitivity-hint">
        {SENSITIVITIES.map((sensitivity) => (
          <label key={sensitivity}>
            <input
              type="radio"
              name="sensitivity"
              value={sensitivity}
              checked={sensitivity === preferences.sensitivity}
              onChange={() => savePreferences(runAction, { sensitivity })}
            />
            {getMessage(sensitivity)}
          </label>
        ))}
      </fieldset>
      <p id="sensitivity-hint">{getMessage(`${preferences.sensitivity}Hint`)}</p>
      {statusArea}
    </section>
  );
}
