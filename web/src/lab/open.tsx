import { lazy, openSheet, Sheet } from "../ui";

const Dice = lazy(async () => (await import("./Dice")).Dice);

/** The fairness plot, which any seat may see. */
export function openDice(): void {
  openSheet((close) => (
    <Sheet title="Are the dice fair?" onClose={close}>
      <Dice />
    </Sheet>
  ));
}
