import { isSpaceMan } from "../api";
import { Button } from "../ui";
import { type OfferedPanel, offeredPanels } from "./offered-panels";
import { type Panel, showPanel, wide } from "./panels";

/** What the Space Man's phone has tabs for. */
const AT_HAND: Panel[] = ["stage", "binder", "map", "log"];

function open(panel: Panel): void {
  showPanel(panel);
  // The button is about to be hidden, and the keyboard's place with it.
  requestAnimationFrame(() => document.querySelector<HTMLElement>(`.panel-${panel}`)?.focus());
}

function MorePanel() {
  return (
    <div class="grid more-panels">
      {withMore(offeredPanels())
        .filter(({ behindMore }) => behindMore)
        .map(({ id, label, icon, count }) => (
          <Button key={id} icon={icon} onClick={() => open(id)}>
            {label}
            {!!count && <span class="count">{count}</span>}
          </Button>
        ))}
    </div>
  );
}

/** The Space Man has more panels than a phone has room for, so there one tab lists the rest. */
export function withMore(panels: OfferedPanel[]): OfferedPanel[] {
  if (wide.value || !isSpaceMan.value) return panels;
  const marked = panels.map((panel) => ({ ...panel, behindMore: !AT_HAND.includes(panel.id) }));
  const count = marked.reduce((sum, { behindMore, count = 0 }) => sum + (behindMore ? count : 0), 0);
  return [...marked, { id: "more", label: "More", icon: "more", count, Content: MorePanel }];
}
