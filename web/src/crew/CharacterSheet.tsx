import { type Card, isSpaceMan, isWatcher, type Numbers, send, view } from "../api";
import { PortraitButton } from "../pictures/PortraitButton";
import { CharacterActions } from "../play/CharacterActions";
import { packed } from "../ship/carrying";
import { Belongings } from "../ship/open";
import { edition } from "../table/edition";
import { CardHealth, Face } from "../table/Face";
import { Badge, Biscuits, Button, confirm, lazy, RuleLink } from "../ui";
import { Approval, edit, sendBack } from "./Approval";
import { exportCharacter } from "./import-export";
import { openPrinting } from "./Printing";
import { AttributeGrid, Totals, Traits } from "./SheetSections";

const Overrides = lazy(async () => (await import("../console/Overrides")).Overrides);

export const playerOf = (card: Card) => view.value.seats.find(({ id }) => id === card.owner)?.name;

function SheetButtons({ card, numbers: { sheet } }: { card: Card; numbers: Numbers }) {
  const withdraw = async () =>
    (await confirm(`Remove ${card.name}?`, "You can then make another Crew Member.", "Remove")) &&
    send({ do: "remove", who: card.id });
  return (
    <div class="row wrap tight fill">
      {(card.mine || isSpaceMan.value) && (
        <Button icon="pen" onClick={() => edit(card)}>
          Edit
        </Button>
      )}
      <Button icon="print" onClick={() => openPrinting([packed(card, sheet)])}>
        {edition.site ? "Print" : "PDF"}
      </Button>
      <Button icon="download" onClick={() => exportCharacter(packed(card, sheet))}>
        Export
      </Button>
      {isSpaceMan.value && card.owner && card.approval === "approved" && (
        <Button kind="quiet" onClick={() => sendBack(card)}>
          Send back
        </Button>
      )}
      {!isSpaceMan.value && card.mine && card.approval !== "approved" && (
        <Button icon="bin" label={`Remove ${card.name}`} onClick={withdraw} />
      )}
    </div>
  );
}

export function CharacterSheet({ card }: { card: Card }) {
  const { numbers } = card;
  const player = playerOf(card);
  return (
    <article class="stack" aria-label={`${card.name}'s sheet`}>
      <div class="row mugshot">
        <Face card={card} size="5.25rem" />
        <div class="stack tight grow">
          <p class="tape">{card.name}</p>
          <CardHealth card={card} />
          <p class="row wrap small dim">
            {numbers && <Biscuits count={numbers.biscuits} />}
            {player && <span>Played by {player}</span>}
          </p>
          {(card.mine || isSpaceMan.value) && <PortraitButton card={card} />}
        </div>
      </div>
      {card.badges.length > 0 && (
        <p class="row wrap">
          {card.badges.map(({ kind, text, rule }) => (
            <Badge key={text} tone={kind === "wielding" ? "grey" : "amber"}>
              {text} {rule && <RuleLink rule={rule} />}
            </Badge>
          ))}
        </p>
      )}
      <Approval card={card} />
      {numbers ? (
        <>
          <AttributeGrid sheet={numbers.sheet} />
          <Traits sheet={numbers.sheet} />
        </>
      ) : (
        <p class="dim">Only the Space Man knows their numbers.</p>
      )}
      {!isWatcher.value && <CharacterActions card={card} />}
      {numbers && (
        <>
          <Belongings card={card} numbers={numbers} />
          <h3 class="ruled">Combat totals</h3>
          <Totals totals={numbers.totals} />
          {numbers.sheet.looks && <p class="prose dim">{numbers.sheet.looks}</p>}
          {numbers.sheet.background && <p class="prose dim">{numbers.sheet.background}</p>}
          <SheetButtons card={card} numbers={numbers} />
        </>
      )}
      {isSpaceMan.value && <Overrides card={card} />}
    </article>
  );
}
