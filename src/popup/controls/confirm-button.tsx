import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { getMessage } from '../../locales/translate.ts';

/** Removes `count` items on the second press. Undo alone is not enough, since it ends when the popup closes. */
export function ConfirmRemovalButton(props: { label: string; count: number; onConfirm(): void }): VNode {
  const [isConfirming, setIsConfirming] = useState(false);
  function handleClick(): void {
    if (isConfirming) props.onConfirm();
    setIsConfirming(!isConfirming);
  }
  return (
    <button
      type="button"
      class={isConfirming ? 'remove-all error' : 'remove-all'}
      onClick={handleClick}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      onBlur={() => setIsConfirming(false)}
    >
      {isConfirming ? getMessage('removeConfirm', props.count) : props.label}
    </button>
  );
}
