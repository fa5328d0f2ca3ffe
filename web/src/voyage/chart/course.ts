import type { Gate } from "../../api";

export type Standing = "behind" | "here" | "next" | "ahead" | "missed";

/** How each gate stands to a ship that has sailed `path`, and may go next to any of `onward`. */
export function standings(gates: Gate[], path: string[], onward: string[]): Map<string, Standing> {
  const reachable = new Set(onward);
  // A set's loop also visits what is added to it on the way.
  for (const id of reachable)
    for (const next of gates.find((gate) => gate.id === id)?.to ?? []) reachable.add(next);
  const standing = (id: string): Standing => {
    if (id === path.at(-1)) return "here";
    if (path.includes(id)) return "behind";
    if (onward.includes(id)) return "next";
    return reachable.has(id) ? "ahead" : "missed";
  };
  return new Map(gates.map(({ id }) => [id, standing(id)]));
}

/** A lane is sailed, on offer, still open, or closed by the way that the ship has come. */
export function laneStanding(from: Standing, to: Standing, sailed: boolean): Standing {
  if (sailed) return "behind";
  if (from === "here" && to === "next") return "next";
  return from === "next" || from === "ahead" ? "ahead" : "missed";
}
