// The controls of single preferences that both the popup and the first-run page show.
import type { VNode } from 'preact';
import { LOCALES, type Locale } from '../../locales/catalogue.ts';
import { getMessage } from '../../locales/translate.ts';
import type { Preferences } from '../../protocol/preferences.ts';
import type { RunAction } from '../actions.tsx';
import { getLanguageOptions } from '../language-names.ts';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';
import { Select } from './select.tsx';
import { Switch } from './switch.tsx';

const LOCALE_NAMES: Record<Locale, string> = { en: 'English', et: 'Eesti', kk: 'Қазақша', ru: 'Русский' };

export function savePreferences(runAction: RunAction, preferences: Partial<Preferences>): Promise<void> {
  return runAction(() => sendRequest('updatePreferences', { preferences }));
}

export function AutocorrectSwitch({ runAction, hintId }: { runAction: RunAction; hintId?: string }): VNode {
  return (
    <Switch
      id="autocorrect"
      label={getMessage('autocorrect')}
      isOn={usePopupState().preferences.autocorrect}
      hintId={hintId}
      onToggle={(autocorrect) => savePreferences(runAction, { autocorrect })}
    />
  );
}

export function DefaultLanguageSelect({ runAction }: { runAction: RunAction }): VNode {
  const { preferences, languages } = usePopupState();
  return (
    <Select
      id="default-language"
      label={getMessage('languageDefault')}
      value={preferences.language}
      options={getLanguageOptions(languages)}
      onSelect={(language) => savePreferences(runAction, { language })}
    />
  );
}

export function InterfaceLanguageSelect({ runAction }: { runAction: RunAction }): VNode {
  const options = LOCALES.map((code) => ({ code, name: LOCALE_NAMES[code] }));
  return (
    <Select
      id="interface-language"
      label={getMessage('interfaceLanguage')}
      value={usePopupState().preferences.interfaceLanguage ?? ''}
      options={[{ code: '', name: getMessage('interfaceLanguageDefault') }, ...options]}
      onSelect={(code) => savePreferences(runAction, { interfaceLanguage: (code as Locale) || null })}
    />
  );
}
