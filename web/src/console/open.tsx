import type { ClockView } from "../api";
import { lazy, openSheet } from "../ui";

const Notes = lazy(async () => (await import("./Notes")).Notes);
const ClockSheet = lazy(async () => (await import("./ClockSheet")).ClockSheet);

export const openNotes = () => openSheet((close) => <Notes close={close} />);
export const openClock = ({ id }: ClockView) => openSheet((close) => <ClockSheet id={id} close={close} />);
