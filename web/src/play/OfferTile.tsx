import { type Choice, card, isSpaceMan, type Offer, send } from "../api";
import { Icon, type IconName, openSheet } from "../ui";
import { firstChoice, OfferSheet } from "./OfferSheet";
import { Tile } from "./Tile";

export const GROUPS: Record<Offer["group"], [heading: string, icon: IconName]> = {
  urgent: ["Can't wait", "warning"],
  attack: ["Attack", "target"],
  tactic: ["Tricks", "bolt"],
  custom: ["At this table", "star"],
  move: ["Get about", "move"],
  care: ["Help", "aid"],
  gear: ["Gear", "tools"],
  turn: ["The order", "swap"],
};

interface OfferTileProps {
  who: string;
  offer: Offer;
  /** The one choice that is meant, where the target is already known. */
  aimed?: Choice;
  /** Says whose it is, for a player with several characters. */
  showsWhose?: boolean;
  /** Closes the sheet that it stands in. */
  onTaken?: () => void;
}

export function OfferTile({ who, offer, aimed, showsWhose, onTaken }: OfferTileProps) {
  const choice = aimed ?? firstChoice(offer);
  const whyNot = aimed?.why_not ?? offer.why_not;
  const sole = !!aimed || offer.choices.length === 1;
  const take = () => {
    onTaken?.();
    if (choice && sole && !choice.rolls && !whyNot) return send(choice.command);
    openSheet((close) => <OfferSheet who={who} opened={offer} aimed={choice} close={close} />);
  };
  const named = sole || !choice || choice.rolls ? [choice] : offer.choices;
  const known = [offer.label, aimed && card(aimed.target)?.name];
  const names = named.map((one) => one?.label).filter((label) => label && !known.includes(label));
  const label = offer.action === "confirm_death" ? `${offer.label} of ${choice?.label}` : offer.label;
  return (
    <Tile
      picture={<Icon name={offer.action === "first_aid" ? "aid" : GROUPS[offer.group][1]} />}
      class={offer.group === "urgent" ? "urgent" : undefined}
      label={showsWhose ? `${card(who)?.name}: ${label}` : label}
      detail={[names.slice(0, 3).join("; ") + (names.length > 3 ? "…" : ""), choice?.stake]
        .filter(Boolean)
        .join(" · ")}
      whyNot={whyNot}
      choice={choice}
      onClick={offer.choices.length > 0 && (!whyNot || isSpaceMan.value) && take}
    />
  );
}
