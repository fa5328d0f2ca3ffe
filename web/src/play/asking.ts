import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Command, card, type Offers, type RollView, useAsked, view } from "../api";
import { toast } from "../ui";

let changes = 0;
/** Part of a question, so that it is asked again whenever the table changes. */
const edition = computed(() => view.value && ++changes);

export const turnOf = (who?: string) =>
  view.value.offers.find((offers) => offers.their_turn && (!who || offers.who === who));

export function usePreview(command: Command | null): RollView | undefined {
  const { answer, error } = useAsked<RollView>(command && `/roll-preview?at=${edition.value}`, command);
  return command && !error ? answer : undefined;
}

/** All that someone can do, for a sheet. It closes if they leave, or if the turn it was opened on ends. */
export function useOffers(who: string, close: () => void): Offers | undefined {
  const { situation } = view.value;
  const token = situation?.turn === who ? situation.turn_token : null;
  const openedOn = useRef(token).current;
  const over = !card(who) || (!!openedOn && token !== openedOn);
  const { answer } = useAsked<Offers>(
    over ? null : `/offers?who=${encodeURIComponent(who)}&at=${edition.value}`,
  );
  useEffect(() => {
    if (!over) return;
    close();
    if (openedOn) toast("That turn is over.", "amber");
  }, [over]);
  return answer ?? turnOf(who);
}
