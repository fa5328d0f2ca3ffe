import { type VoyageView, view } from "../api";

/** For the parts of the screen that are drawn only at a table that has one. */
export const voyage = () => view.value.voyage as VoyageView;

export const voyageUnderWay = () => !!view.value.voyage && !view.value.voyage.end;

/** Whether the story on screen is a port, an episode or the finale. */
export const inVoyage = () => voyageUnderWay() || (!!view.value.voyage && !!view.value.story?.billing.leg);

export const inPort = () => view.value.story?.billing.leg === "port";

export const gate = (id: string | undefined) => voyage().gates.find((each) => each.id === id);

/** Where the ship is, or last was. */
export const lastGate = () => gate(voyage().path.at(-1));

export const figure = (count: number) => count.toLocaleString("en-GB");
