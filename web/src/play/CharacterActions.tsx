import { type Card, isSpaceMan } from "../api";
import { storyRunning } from "../story/availability";
import { Button, classes } from "../ui";
import { closeSheets } from "../ui/Sheet";
import { OwnDefences, openActions } from "./ActionsSheet";
import { openCall } from "./CallSheet";
import { OfferTile } from "./OfferTile";
import { turnOf, turnsOnAFriend, useAllOffers } from "./offers";

/** What can be done by or to someone, inside their sheet. */
export function CharacterActions({ card }: { card: Card }) {
  const turn = storyRunning() ? undefined : turnOf();
  const everything = useAllOffers(turn?.who);
  if (storyRunning()) return null;
  const offers = turn && (everything.answer?.who === turn.who ? everything.answer : turn).offers;
  const aimed = offers?.flatMap((offer) => {
    const choice = offer.choices.find(({ target, why_not }) => target === card.id && !why_not);
    // Handing over is for All actions, where the item can be chosen.
    return turn && choice && offer.action !== "give" && !turnsOnAFriend(offer, choice) ? (
      <OfferTile key={offer.action} who={turn.who} offer={offer} aimed={choice} onTaken={closeSheets} />
    ) : (
      []
    );
  });
  const instead = (open: (who: string) => void) => () => {
    closeSheets();
    open(card.id);
  };
  return (
    <>
      {(card.mine || isSpaceMan.value) && card.state !== "dead" && (
        <div class="row wrap tight fill">
          {card.state === "ok" && (
            <Button icon="die" onClick={instead(openCall)}>
              {card.mine ? "Roll for a task" : "Ask for a roll"}
            </Button>
          )}
          <Button icon="menu" onClick={instead(openActions)}>
            {card.mine ? `What ${isSpaceMan.value ? "they" : "I"} can do` : "Act for them"}
          </Button>
          <OwnDefences />
        </div>
      )}
      {!!aimed?.length && (
        <>
          <h3 class="ruled">This turn</h3>
          <div class={classes("grid play-offers", !everything.answer && "play-awaited")}>{aimed}</div>
        </>
      )}
    </>
  );
}
