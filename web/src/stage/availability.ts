import { view } from "../api";
import { storyRunning } from "../story/availability";

/** Whether the stage has the screen. It gives way to a fight and to a story. */
export function onStage(): boolean {
  const { stage, passages, situation } = view.value;
  return (!!stage || passages.length > 0) && !situation && !storyRunning();
}

/** The newest thing that is being held up for this seat. */
export const heldUp = () => view.value.showing.up.at(-1);
