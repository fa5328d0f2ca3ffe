import { useEffect, useState } from "preact/hooks";
import { type Choice, type Command, card, isSpaceMan, type Offer, send, withChoices } from "../api";
import { Face } from "../table/Face";
import { Button, Chip, RuleLink, Sheet, toggled } from "../ui";
import { rescueFocus } from "./focus";
import { isHostile, turnsOnAFriend, useOffers, usePreview } from "./offers";
import { Chance, RollButton, TraitChips, type Traits, throwersOf } from "./RollControls";
import { type Rulings, RulingsFields } from "./Rulings";
import { Tile } from "./Tile";

/** The Specialty last used for each character's attack, which is chosen again the next time. */
const usualSpecialty = new Map<string, string | undefined>();

/** Tells one choice from another, and stays the same when the turn token changes. */
const keyOf = ({ command }: Choice) => JSON.stringify({ ...command, during: undefined });
export const mayTake = (choice: Choice) => !choice.why_not || isSpaceMan.value;

/** What is preselected. Harm is never aimed at a friend or a bystander unasked. */
export function firstChoice(offer: Offer): Choice | undefined {
  const choices = offer.choices.filter((choice) => !turnsOnAFriend(offer, choice));
  return choices.find((one) => !one.why_not) ?? choices[0];
}

function ChoiceTile({ choice, on, onClick }: { choice: Choice; on?: boolean; onClick: () => unknown }) {
  const target = card(choice.target);
  const health = target?.numbers && `Health ${target.numbers.health}`;
  const state = target?.state !== "ok" && target?.badges[0]?.text;
  return (
    <Tile
      picture={target && <Face card={target} size="2.4rem" />}
      label={choice.label}
      detail={[state || health, choice.stake].filter(Boolean).join(" · ")}
      whyNot={choice.why_not}
      choice={choice}
      on={on}
      onClick={mayTake(choice) && onClick}
    />
  );
}

interface OfferSheetProps {
  who: string;
  /** As it stood when it was tapped. */
  opened: Offer;
  aimed?: Choice;
  close: () => void;
}

/** One action: whom it is for, what applies, and the roll. */
export function OfferSheet({ who, opened, aimed = firstChoice(opened), close }: OfferSheetProps) {
  const offers = useOffers(who, close).answer?.offers;
  const offer = offers?.find(({ action }) => action === opened.action) ?? opened;
  const actor = card(who);
  const habit = `${who} ${offer.action}`;
  const usual = usualSpecialty.get(habit);
  const [picked, setPicked] = useState(aimed ? [keyOf(aimed)] : []);
  const [traits, setTraits] = useState<Traits>({
    specialty: actor?.numbers?.sheet.specialties?.find((name) => name === usual),
  });
  const [rulings, setRulings] = useState<Rulings>({});
  const [take, setTake] = useState(true);
  const isFriend = (choice: Choice) => turnsOnAFriend(offer, choice);
  const [friendsToo, setFriendsToo] = useState(!aimed || isFriend(aimed));
  useEffect(() => rescueFocus, []);

  const chosen = offer.choices.filter((choice) => picked.includes(keyOf(choice)));
  const [first] = chosen;
  const rolls = offer.choices.some((choice) => choice.rolls);
  const mayTakeWeapon = first?.command.do === "disarm" && !!first.command.take;
  const command =
    first &&
    withChoices(first.command, {
      targets: offer.several ? chosen.flatMap(({ target }) => target ?? []) : undefined,
      take: mayTakeWeapon ? take : undefined,
      ...rulings,
    });
  const allowed = !!command && chosen.every(mayTake);
  // A pin does its damage first, so the server won't say how its roll would stand.
  const previewed = offer.action !== "pin";
  const preview = usePreview(rolls && allowed && previewed ? command : null);
  const objection = chosen.find((choice) => choice.why_not)?.why_not;

  const carryOut = async (done: Command) => (await send(done)) && close();
  const pick = (choice: Choice) => {
    if (!rolls) return carryOut(choice.command);
    setPicked(offer.several ? toggled(picked, keyOf(choice)) : [keyOf(choice)]);
    setRulings({ ...rulings, defence: undefined });
  };
  const roll = (dice?: number[]) => {
    if (offer.group === "attack") usualSpecialty.set(habit, traits.specialty);
    return command && carryOut(withChoices(command, { ...traits, dice }));
  };
  const footer = rolls && (
    <RollButton
      label={objection && allowed ? "Roll anyway" : "Roll"}
      throwers={throwersOf(preview)}
      disabled={!allowed}
      onRoll={roll}
    />
  );
  return (
    <Sheet title={`${actor?.name}: ${offer.label}`} onClose={close} footer={footer}>
      <div class="row spread">
        <p class="label">
          {offer.several
            ? "Choose everyone it is meant for"
            : offer.choices.length > 1
              ? "Choose one"
              : "At stake"}{" "}
          <RuleLink rule={offer.rule} />
        </p>
        {isHostile(offer) && previewed && !friendsToo && !!aimed?.target && (
          <Button kind="quiet" class="play-aside" onClick={() => setFriendsToo(true)}>
            Anyone else
          </Button>
        )}
      </div>
      <div class="grid play-choices">
        {offer.choices
          .filter((choice) => friendsToo || !isFriend(choice))
          .map((choice) => (
            <ChoiceTile
              key={keyOf(choice)}
              choice={choice}
              on={rolls ? chosen.includes(choice) : undefined}
              onClick={() => pick(choice)}
            />
          ))}
      </div>
      {!offer.choices.length && <p class="notice">{offer.why_not}</p>}
      {!rolls && offer.why_not && isSpaceMan.value && (
        <p class="notice small">The rules object, but you may go ahead.</p>
      )}
      {mayTakeWeapon && (
        <Chip on={take} onClick={() => setTake(!take)}>
          Take the weapon
        </Chip>
      )}
      {rolls && <TraitChips from={actor?.numbers?.sheet} value={traits} onChange={setTraits} />}
      {rolls && previewed && <Chance roll={preview} who={who} traits={traits} />}
      {rolls && command && isSpaceMan.value && (
        <RulingsFields
          command={command}
          defenders={(previewed
            ? (preview?.throws.slice(1) ?? []).map((one) => one.who)
            : [first?.target]
          ).flatMap((id) => card(id) ?? [])}
          value={rulings}
          onChange={setRulings}
        />
      )}
    </Sheet>
  );
}
