import { lazy } from "./lazy";
import { openSheet, Sheet } from "./Sheet";

const Rules = lazy(async () => (await import("../rules/Rules")).Rules);

/** The rules open over the game, so that nobody loses their place. */
export function openRules(rule?: string): void {
  openSheet((close) => (
    <Sheet title="The rules" onClose={close} wide>
      <Rules rule={rule} />
    </Sheet>
  ));
}

export function RuleLink({ rule }: { rule: string }) {
  return (
    <button type="button" class="rule-link" aria-label={`Rule ${rule}`} onClick={() => openRules(rule)}>
      {rule}
    </button>
  );
}
