import { Face } from "../table/Face";
import { classes } from "../ui";
import { openPerson } from "./open";
import { PersonFace } from "./PersonFace";
import { BringOnButton, Dossier, SendOffButton } from "./PersonRow";
import { cardOf, useRoster } from "./roster";
import { SIDE_TONES } from "./sides";
import "./people.css";

/** Someone on a page of the binder. */
export function PersonCue({ id }: { id: string }) {
  const person = useRoster()?.people.find((each) => each.id === id);
  if (!person) return null;
  const card = cardOf(id);
  return (
    <div class={classes("people-fold stack tight", SIDE_TONES[(card ?? person).side])}>
      <div class="row tight">
        <button type="button" class="people-title row grow" onClick={() => openPerson(id)}>
          {card ? <Face card={card} size="2.2rem" /> : <PersonFace of={person} size="2.2rem" />}
          <span class="grow">
            <b>{person.name}</b>
            <span class="dim small">{person.role}</span>
          </span>
        </button>
        {card ? <SendOffButton card={card} /> : <BringOnButton person={person} />}
      </div>
      <Dossier person={person} />
    </div>
  );
}
