import type { Card } from "../api";
import type { Tone } from "../ui";

export type Side = Card["side"];

export const SIDE_TONES: Record<Side, Tone> = { crew: "teal", ally: "blue", bystander: "grey", enemy: "red" };

export const withTheCrew = ({ side }: Card) => side === "crew" || side === "ally";

/** Whether a new fight takes them in, unless the Space Man chooses otherwise. */
export const drawnIn = ({ side, state, backstage }: Card) =>
  side !== "bystander" && state !== "dead" && !backstage?.hidden;
