import type { Face } from "../api";
import { Portrait } from "../ui";

interface Props {
  of: Pick<Face, "portrait" | "face"> & Partial<Face>;
  side?: "crew" | "bystander" | "enemy";
  dead?: boolean;
  size?: string;
}

/** A face that the voyage has kept, whose owner may be long gone from the cast. */
export function Likeness({ of, side, dead, size }: Props) {
  return (
    <Portrait
      seed={of.portrait}
      face={of.face}
      picture={of.picture}
      side={side}
      mood={dead ? "dead" : "ok"}
      size={size}
    />
  );
}
