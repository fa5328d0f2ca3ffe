import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { busy, type Choice, type Command, card, type Offer, type RollView, useQuery, view } from "../api";
import { toast } from "../ui";

let changes = 0;
let counted: unknown;
/**
 * Counts the table's changes, so that a query can follow them. It stands still while a command of ours
 * waits for its reply, because the sheet that sent the command is about to close.
 */
const tableVersion = computed(() => {
  if (!busy.value && counted !== view.value) [counted, changes] = [view.value, changes + 1];
  return changes;
});

export const turnOf = () => view.value.offers.find((offers) => offers.their_turn);

export const isHostile = ({ group }: Offer) => ["attack", "tactic", "custom"].includes(group);
export const turnsOnAFriend = (offer: Offer, { target, at_foe }: Choice) =>
  isHostile(offer) && !!target && !at_foe;

export function usePreview(command: Command | null): RollView | undefined {
  const { answer, error } = useQuery(
    "POST ~/roll-preview",
    command && { body: command },
    command && tableVersion.value,
  );
  return command && !error ? answer : undefined;
}

/** The view holds only the likeliest offers. These are all of someone's. */
export const useAllOffers = (who: string | undefined) =>
  useQuery("GET ~/offers", who ? { query: { who } } : null, who && tableVersion.value);

/** All that someone can do, for a sheet. It closes if they leave, or if the turn it was opened on ends. */
export function useOffers(who: string, close: () => void) {
  const { situation } = view.value;
  const token = situation?.turn === who ? situation.turn_token : null;
  const openedOn = useRef(token).current;
  const over = !card(who) || (!!openedOn && token !== openedOn);
  const asked = useAllOffers(over ? undefined : who);
  useEffect(() => {
    if (!over) return;
    close();
    if (openedOn) toast("That turn is over.", "amber");
  }, [over]);
  return asked;
}
