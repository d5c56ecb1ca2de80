import type { JSX } from "preact";

interface CheckProps {
  label: string;
  note?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Check({ label, note, isOn, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <span>
        {label}
        {note && <small class="faint">{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={(event) => {
          onChange(event.currentTarget.checked);
        }}
      />
    </label>
  );
}
