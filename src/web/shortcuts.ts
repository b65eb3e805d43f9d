// The default shortcuts of manifest.json. In the extension the browser handles them.
import type { FieldCommand } from '../protocol/field-messages.ts';

/** By `KeyboardEvent.code`, so that they also work under a Cyrillic layout. */
const COMMANDS: Record<string, FieldCommand | undefined> = {
  Period: 'next-issue',
  Comma: 'previous-issue',
  KeyX: 'fix-all',
  KeyW: 'make-standard',
};

export function getShortcutCommand(event: KeyboardEvent): FieldCommand | undefined {
  const { code, altKey, ctrlKey, shiftKey, metaKey, isComposing, isTrusted } = event;
  if (!isTrusted || isComposing || metaKey) return undefined;
  // On a Mac, Option with a key types a character.
  const hasModifiers = /^(Mac|iP)/.test(navigator.platform)
    ? ctrlKey && !altKey && shiftKey === code.startsWith('Key')
    : altKey && !ctrlKey && !shiftKey;
  return hasModifiers ? COMMANDS[code] : undefined;
}
