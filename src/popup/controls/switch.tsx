import type { VNode } from 'preact';

interface SwitchProps {
  id: string;
  label: string;
  isOn: boolean;
  /** The ID of the element that describes the switch. */
  hintId?: string;
  onToggle(isOn: boolean): void;
}

export function Switch({ id, label, isOn, hintId, onToggle }: SwitchProps): VNode {
  return (
    <label class="row switch">
      <span>{label}</span>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        aria-describedby={hintId}
        onChange={(event) => onToggle(event.currentTarget.checked)}
      />
    </label>
  );
}
