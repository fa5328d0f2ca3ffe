import { percent, type Tone } from "../ui";
import "./lab.css";

/** A chance from 0 to 1, as a bar beside its figure. */
export function Meter({ share, tone }: { share: number; tone: Tone }) {
  return (
    <span class={`lab-meter row ${tone}`}>
      <span class="lab-track grow">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <span class="mono">{percent(share)}</span>
    </span>
  );
}

interface ColumnsProps {
  /** What a screen reader is told in place of the picture. */
  label: string;
  columns: readonly (readonly [name: string, value: number])[];
  /** A range of values to shade. Columns that end outside it are marked. */
  band?: readonly [number, number];
}

export function Columns({ label, columns, band }: ColumnsProps) {
  const top = Math.max(band?.[1] ?? 0, ...columns.map(([, value]) => value)) || 1;
  const height = (value: number) => `${(value / top) * 100}%`;
  return (
    <div class="lab-columns" role="img" aria-label={label}>
      {band && (
        <div class="lab-band" style={{ bottom: height(band[0]), height: height(band[1] - band[0]) }} />
      )}
      {columns.map(([name, value]) => (
        <div key={name} class={band && (value < band[0] || value > band[1]) ? "amber" : "teal"}>
          <div style={{ height: height(value) }} />
          <span class="mono">{name}</span>
        </div>
      ))}
    </div>
  );
}
