import type { Meter } from "../api";

export function Bar({ share }: { share: number }) {
  return (
    <span class="story-bar">
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }} />
    </span>
  );
}

export function MeterReading({ meter: { name, value, most, unit, good } }: { meter: Meter }) {
  return (
    <span class={`story-meter ${{ high: "teal", low: "red", neither: "amber" }[good]}`}>
      {name}{" "}
      <b key={value} class="mono toned">
        {value}
        {unit === "%" ? unit : `${most === null ? "" : `/${most}`} ${unit}`}
      </b>
      {!!most && <Bar share={value / most} />}
    </span>
  );
}
