import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { getLocale, getMessage } from '../../locales/translate.ts';
import { useActions } from '../actions.tsx';
import { getDisplayName, type LanguageOption } from '../language-names.ts';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';

/** Widely written languages, offered so that text in them is not taken for one that has a model. */
const OTHER_LANGUAGE_CODES =
  `af ar az be bg ca cs da de el es eu fa fi fr ga gl he hi hr hu id is it ja ko ky lt lv mk mn ms
  nb nl pl pt ro ru sk sl sq sr st sv sw tg tl tn tr tt uk uz vi zh`.split(/\s+/);

function createOption(code: string): LanguageOption {
  return { code, name: getDisplayName(code) };
}

/** The "Languages I write" setting. */
export function PreferredLanguages(): VNode {
  const { languages, preferences } = usePopupState();
  const [runAction, statusArea] = useActions();
  // Holds the latest selection until it is stored, so that a second change builds on the first.
  const [pendingCodes, setPendingCodes] = useState<string[]>();
  // A language stays listed after it is unchecked, so that no checkbox moves under the pointer.
  const [listedCodes, setListedCodes] = useState<string[]>([]);
  const selectedCodes = pendingCodes ?? preferences.preferredLanguages;
  const installedCodes = languages.map(({ code }) => code);
  const extraCodes = [...new Set([...listedCodes, ...selectedCodes])].filter((code) => !installedCodes.includes(code));
  const addableOptions = OTHER_LANGUAGE_CODES.filter((code) => ![...installedCodes, ...extraCodes].includes(code))
    .map(createOption)
    .sort((a, b) => a.name.localeCompare(b.name, getLocale()));

  async function setSelected(code: string, isSelected: boolean): Promise<void> {
    const preferredLanguages = isSelected ? [...selectedCodes, code] : selectedCodes.filter((other) => other !== code);
    setListedCodes(extraCodes);
    setPendingCodes(preferredLanguages);
    await runAction(() => sendRequest('updatePreferences', { preferences: { preferredLanguages } }));
    setPendingCodes((codes) => (codes === preferredLanguages ? undefined : codes));
  }

  return (
    <>
      <fieldset class="checkboxes" aria-label={getMessage('languages')}>
        {[...languages, ...extraCodes.map(createOption)].map(({ code, name }) => (
          <label key={code}>
            <input
              type="checkbox"
              name="preferred-language"
              value={code}
              checked={selectedCodes.includes(code)}
              onChange={(event) => setSelected(code, event.currentTarget.checked)}
            />
            {name}
          </label>
        ))}
      </fieldset>
      <select
        id="add-language"
        aria-label={getMessage('languagesAdd')}
        value=""
        onChange={(event) => setSelected(event.currentTarget.value, true)}
      >
        <option value="">{getMessage('languagesAdd')}</option>
        {addableOptions.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
      <p>{getMessage('languagesHint')}</p>
      {statusArea}
    </>
  );
}
