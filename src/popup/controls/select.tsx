import type { VNode } from 'preact';

interface SelectProps {
  id: string;
  label: string;
  value: string;
  options: { code: string; name: string }[];
  onSelect(code: string): void;
}

export function Select({ id, label, value, options, onSelect }: SelectProps): VNode {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onSelect(event.currentTarget.value)}>
        {options.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
