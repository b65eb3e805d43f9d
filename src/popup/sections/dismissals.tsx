import type { VNode } from 'preact';
import { getMessage } from '../../locales/translate.ts';
import { ACTIVE_DISMISSAL_COUNT, type Dismissal } from '../../protocol/popup-messages.ts';
import { type ActionResult, useActions } from '../actions.tsx';
import { ConfirmRemovalButton } from '../controls/confirm-button.tsx';
import { RemovableList } from '../controls/removable-list.tsx';
import { Section } from '../controls/section.tsx';
import { sendRequest } from '../send-request.ts';
import { usePopupState } from '../state.ts';

function formatDismissal({ typed, suggestion }: Dismissal): string {
  return `${typed} → ${suggestion}`;
}

async function removeDismissals(dismissals: Dismissal[]): Promise<ActionResult> {
  await sendRequest('removeDismissals', { dismissals });
  return {
    message: getMessage('removed', dismissals.length === 1 ? formatDismissal(dismissals[0]) : dismissals.length),
    undo: () => sendRequest('addDismissals', { dismissals }),
  };
}

export function DismissalsSection(): VNode {
  const { dismissals } = usePopupState();
  const [runAction, statusArea] = useActions();
  const items = dismissals.map((dismissal) => ({
    text: formatDismissal(dismissal),
    note: dismissal.count < ACTIVE_DISMISSAL_COUNT ? getMessage('dismissalInactive') : undefined,
    onRemove: () => runAction(() => removeDismissals([dismissal])),
  }));
  return (
    <Section name="dismissals" count={items.length}>
      <p>{getMessage('dismissalsHint')}</p>
      <RemovableList items={items} />
      {items.length > 1 && (
        <ConfirmRemovalButton
          label={getMessage('removeAll')}
          count={items.length}
          onConfirm={() => runAction(() => removeDismissals(dismissals))}
        />
      )}
      {statusArea}
    </Section>
  );
}
