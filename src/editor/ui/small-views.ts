// The summary of a bulk change, and the menu that turns Tuzet off.
import type { Host, MessageKey } from '../host.ts';
import { createAction, createButton, createGroup, createHeader, type Handler } from './controls.ts';
import { createElement } from './elements.ts';
import type { View } from './view.ts';

export function createSummaryView(
  host: Host,
  changeCount: number,
  actions: Partial<Record<MessageKey, Handler>>,
): View {
  const label = host.getMessage('fixDone', changeCount);
  const header = createHeader(
    label,
    createAction(host, 'fixUndo', actions.fixUndo, 'accent'),
    createAction(host, 'cardAllIssues', actions.cardAllIssues, 'tool'),
    createAction(host, 'panelClose', actions.panelClose, 'tool'),
  );
  return { name: 'summary', label, content: [header] };
}

export function createTurnOffView(host: Host, actions: Record<'offField' | 'offSite' | 'panelClose', Handler>): View {
  const label = host.getMessage('offTitle');
  const choices = (['offField', 'offSite'] as const).map((key) => {
    const [onPress, hint] = [actions[key], host.getMessage(`${key}Hint`)];
    const attributes = { class: 'action', 'aria-description': hint };
    return (
      onPress &&
      createGroup('choice', createButton(host.getMessage(key), onPress, attributes), createElement('small', {}, hint))
    );
  });
  const header = createHeader(false, createAction(host, 'panelClose', actions.panelClose, 'tool'));
  return { name: 'menu', label, content: [header, createGroup('actions', ...choices)] };
}
