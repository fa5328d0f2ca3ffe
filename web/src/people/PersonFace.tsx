import type { Card, PersonView } from "../api";
import { Portrait } from "../ui";

type Looks = Pick<Card, "portrait" | "face"> & Partial<Pick<PersonView, "side" | "state" | "picture">>;

/** The portrait of someone who has no card. */
export function PersonFace({ of, size = "2.6rem" }: { of: Looks; size?: string }) {
  const { portrait, face, picture, side = "bystander", state } = of;
  const mood = state === "dead" ? "dead" : state === "dying" ? "down" : "ok";
  return (
    <Portrait
      seed={portrait}
      face={face}
      picture={picture}
      side={side}
      baddie={side !== "crew"}
      mood={mood}
      size={size}
    />
  );
}
