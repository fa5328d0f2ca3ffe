import { Button, Icon, type IconName } from "../ui";
import "./picker.css";

const EMBLEMS: Record<string, IconName> = {
  hunt: "skull",
  derelict: "ship",
  air: "clock",
  boarders: "blade",
  mercenaries: "target",
  crash: "team",
  computer: "eye",
};

interface Props {
  entry: { id: string; title: string; blurb: string };
  picked?: boolean;
  remark?: string;
  onClick: () => unknown;
}

/** A story or an adventure, on its shelf. */
export function ShelfButton({ entry: { id, title, blurb }, picked, remark, onClick }: Props) {
  return (
    <Button class="shelf-story" aria-pressed={picked} onClick={onClick}>
      <Icon name={picked ? "check" : (EMBLEMS[id] ?? "book")} />
      <span class="grow">
        <span class="stencil">{title}</span> <span class="small">{blurb}</span>{" "}
        {remark && <span class="label teal toned">{remark}</span>}
      </span>
    </Button>
  );
}
