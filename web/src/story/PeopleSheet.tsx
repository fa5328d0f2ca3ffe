import { card, type Person, type Role } from "../api";
import { Face, shortName } from "../table/Face";
import { Badge, Button, capital, openSheet, Portrait, Sheet } from "../ui";
import { myTraits, openTags } from "./Briefing";
import { roomName, story } from "./current";
import { badges } from "./ShipSheet";
import { Likeness } from "./scenes/Speech";

const seedOf = (name: string) =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);

function Acquaintance({ person }: { person: Person }) {
  const { name, role, wants, alive, foe, room, feeling, marks, remembers, likeness } = person;
  return (
    <div class="story-person">
      {likeness ? (
        <Likeness of={likeness} dead={!alive} />
      ) : (
        <Portrait seed={seedOf(name)} name={`${name} ${role}`} baddie={foe} mood={alive ? "ok" : "dead"} />
      )}
      <div class="stack tight grow">
        <p>
          <b>{name}</b> <span class="dim">{[role, roomName(room)].filter(Boolean).join(" · ")}</span>
        </p>
        {alive && wants && <p>Wants {wants}.</p>}
        <p class="row wrap tight">
          {!alive && <Badge icon="skull">Gone</Badge>}
          {feeling && <Badge>{capital(feeling)}</Badge>}
          {badges(marks)}
        </p>
        {remembers.map((memory) => (
          <p key={memory} class="small dim">
            Remembers: {memory}
          </p>
        ))}
      </div>
    </div>
  );
}

function CrewRole({ role: { who, wants, tie, away } }: { role: Role }) {
  const member = card(who);
  if (!member) return null;
  return (
    <div class="story-person">
      <Face card={member} />
      <div class="stack tight grow">
        <b>{member.name}</b>
        {wants && <p>Wants {wants}.</p>}
        {tie && (
          <p>
            {shortName(member)} {tie}.
          </p>
        )}
        {away && (
          <p>
            <Badge icon="move">{capital(away)}</Badge>
          </p>
        )}
      </div>
    </div>
  );
}

function People({ close }: { close: () => void }) {
  const { people, roles, prompt } = story();
  return (
    <Sheet title="People" onClose={close}>
      {roles.length > 0 && <h3 class="ruled">The crew</h3>}
      {roles.map((role) => (
        <CrewRole key={role.who} role={role} />
      ))}
      {prompt?.scene && prompt.number === 0 && myTraits().length > 0 && (
        <Button kind="quiet" icon="star" onClick={openTags}>
          Check the Specialties and Flaws
        </Button>
      )}
      {roles.length > 0 && people.length > 0 && <h3 class="ruled">Met so far</h3>}
      {people.map((person) => (
        <Acquaintance key={person.id} person={person} />
      ))}
    </Sheet>
  );
}

export const openPeople = () => openSheet((close) => <People close={close} />);
