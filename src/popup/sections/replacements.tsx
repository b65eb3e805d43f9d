import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { getMessage } from '../../locales/translate.ts';
import type { Replacement } from '../../protocol/popup-messages.ts';
import { foldWord } from '../../text/fold.ts';
import { type ActionResult, useActions } from '../actions.tsx';
import { RemovableList } from '../controls/removable-list.tsx';
import { Section } from '../controls/section.tsx';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';

function formatReplacement({ shortcut, text }: Replacement): string {
  return `${shortcut} → ${text}`;
}

async function updateReplacements(added: Replacement[], removed: Replacement[]): Promise<ActionResult> {
  await sendRequest('updateReplacements', { added, removed });
  return {
    message: getMessage(added.length > 0 ? 'added' : 'removed', formatReplacement(added[0] ?? removed[0])),
    undo: () => sendRequest('updateReplacements', { added: removed, removed: added }),
  };
}

function TextInput({ name, label }: { name: keyof Replacement; label: string }): VNode {
  return (
    <input
      type="text"
      name={name}
      required
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      aria-label={label}
      placeholder={label}
    />
  );
}

/** Absent until autocorrect is on, unless it holds something. */
export function ReplacementsSection(): VNode | null {
  const { replacements, preferences } = usePopupState();
  const [runAction, statusArea] = useActions();
  // Removing the last entry must not hide its Undo.
  const hasHadEntries = useRef(false);
  hasHadEntries.current ||= replacements.length > 0;
  if (!preferences.autocorrect && !hasHadEntries.current) return null;

  async function addReplacement(form: HTMLFormElement): Promise<ActionResult> {
    const [shortcut, text] = [...new FormData(form).values()].map((value) => String(value).trim());
    const overwritten = replacements.filter((entry) => foldWord(entry.shortcut) === foldWord(shortcut));
    const result = await updateReplacements([{ shortcut, text }], overwritten);
    form.reset();
    form.querySelector('input')?.focus();
    return result;
  }

  const items = replacements.toReversed().map((replacement) => ({
    text: formatReplacement(replacement),
    onRemove: () => runAction(() => updateReplacements([], [replacement])),
  }));
  return (
    <Section name="replacements" count={items.length}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          void runAction(() => addReplacement(form));
        }}
      >
        <TextInput name="shortcut" label={getMessage('replacementShortcut')} />
        <TextInput name="text" label={getMessage('replacementText')} />
        <button type="submit">{getMessage('wordAdd')}</button>
      </form>
      <RemovableList items={items} />
      <p>{getMessage(preferences.autocorrect ? 'replacementsHint' : 'replacementsInactive')}</p>
      {statusArea}
    </Section>
  );
}
