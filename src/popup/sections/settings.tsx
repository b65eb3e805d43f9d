import type { VNode } from 'preact';
import { LAYOUT_NAMES } from '../../languages/index.ts';
import type { MessageKey } from '../../locales/catalogue.ts';
import { getMessage } from '../../locales/translate.ts';
import { useActions } from '../actions.tsx';
import { restoreBackup, saveBackup } from '../backup-actions.ts';
import { ImportButton } from '../controls/import-button.tsx';
import { DefaultLanguageSelect, InterfaceLanguageSelect, savePreferences } from '../controls/preference-controls.tsx';
import { PreferredLanguages } from '../controls/preferred-languages.tsx';
import { Section } from '../controls/section.tsx';
import { Select } from '../controls/select.tsx';
import { usePopupState } from '../state.ts';

export function LanguagesSection(): VNode {
  return (
    <Section name="languages" count={usePopupState().preferences.preferredLanguages.length}>
      <PreferredLanguages />
    </Section>
  );
}

export function SettingsSection(): VNode {
  const { site, preferences } = usePopupState();
  const [runAction, statusArea] = useActions();
  const layoutOptions = LAYOUT_NAMES.map((code) => ({ code, name: getMessage(`layout_${code}` as MessageKey) }));
  return (
    <Section name="settings">
      {site && <DefaultLanguageSelect runAction={runAction} />}
      <Select
        id="layout"
        label={getMessage('layout')}
        value={preferences.layout ?? ''}
        options={[{ code: '', name: getMessage('layoutDefault') }, ...layoutOptions]}
        onSelect={(code) => savePreferences(runAction, { layout: code || null })}
      />
      <InterfaceLanguageSelect runAction={runAction} />
      <p class="divided">{getMessage('backupHint')}</p>
      <div class="buttons">
        <button type="button" id="save-backup" onClick={() => runAction(saveBackup)}>
          {getMessage('backupSave')}
        </button>
        <ImportButton
          section="settings"
          label={getMessage('backupRestore')}
          onFile={(file) => runAction(() => restoreBackup(file))}
        />
      </div>
      {statusArea}
    </Section>
  );
}
