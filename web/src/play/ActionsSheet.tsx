import { useEffect } from "preact/hooks";
import { card, isSpaceMan, me, type Offer, send, view } from "../api";
import { Button, Chip, openSheet, Sheet } from "../ui";
import { openSomethingElse } from "./CallSheet";
import { rescueFocus } from "./focus";
import { GROUPS, OfferTile } from "./OfferTile";
import { useOffers } from "./offers";

export function OwnDefences() {
  const on = me.value.throws_own_defence;
  return isSpaceMan.value ? null : (
    <Chip on={on} onClick={() => send({ do: "prefer", throws_own_defence: !on })}>
      Throw my own defences
    </Chip>
  );
}

/** Between fights, attacks and tricks are listed last. */
function groupsInOrder(): Offer["group"][] {
  const groups = Object.keys(GROUPS) as Offer["group"][];
  const violent = (group: string) => Number(group === "attack" || group === "tactic");
  return view.value.situation ? groups : groups.sort((one, other) => violent(one) - violent(other));
}

function ActionsSheet({ who, close }: { who: string; close: () => void }) {
  const { answer, error } = useOffers(who, close);
  const offers = answer?.offers.filter(({ action }) => action !== "end_turn") ?? [];
  useEffect(() => rescueFocus, []);
  const section = (heading: string, listed: Offer[]) =>
    listed.length > 0 && (
      <section key={heading} class="stack tight" aria-label={heading}>
        <h3 class="ruled">{heading}</h3>
        <div class="grid play-offers">
          {listed.map((offer) => (
            <OfferTile key={offer.action} who={who} offer={offer} onTaken={close} />
          ))}
        </div>
      </section>
    );
  const roll = () => {
    close();
    openSomethingElse(who);
  };
  const cost = !answer?.their_turn ? "a roll" : answer.acted ? "the action is used" : "uses the action";
  const barred = !isSpaceMan.value && (answer?.acted || card(who)?.state !== "ok");
  const footer = (
    <Button icon="die" disabled={barred} onClick={roll}>
      Something else: {cost}
    </Button>
  );
  return (
    <Sheet title={`What ${card(who)?.name} can do`} onClose={close} footer={footer} wide>
      {!answer && (
        <p role="status" class="play-awaited">
          {error ?? "Working out the odds…"}
        </p>
      )}
      {groupsInOrder().map((group) =>
        section(
          GROUPS[group][0],
          offers.filter((offer) => offer.group === group && !offer.why_not),
        ),
      )}
      {section(
        isSpaceMan.value ? "Only if you overrule" : "Not now",
        offers.filter((offer) => offer.why_not),
      )}
      {answer && <OwnDefences />}
    </Sheet>
  );
}

export const openActions = (who: string) => openSheet((close) => <ActionsSheet who={who} close={close} />);
