import type { VNode } from 'preact';
import { getMessage } from '../../locales/translate.ts';

export interface ListItem {
  text: string;
  note?: string;
  onRemove(): void;
}

export function RemovableList({ items }: { items: ListItem[] }): VNode {
  return (
    <ul hidden={items.length === 0}>
      {items.map(({ text, note, onRemove }) => (
        <li key={text}>
          <bdi>{text}</bdi>
          <small>{note}</small>
          <button
            type="button"
            aria-label={getMessage('remove', text)}
            title={getMessage('remove', text)}
            onClick={onRemove}
          >
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}
