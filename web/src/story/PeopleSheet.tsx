import type { Person } from "../api";
import { Badge, capital, openSheet, Portrait, Sheet } from "../ui";
import { roomName, story } from "./current";

import { badges } from "./ShipSheet";

const seedOf = (name: string) =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);

function Acquaintance({ person }: { person: Person }) {
  const { name, role, wants, alive, foe, room, feeling, marks, remembers } = person;
  return (
    <div class="story-person">
      <Portrait seed={seedOf(name)} name={`${name} ${role}`} baddie={foe} mood={alive ? "ok" : "dead"} />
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

export const openPeople = () =>
  openSheet((close) => (
    <Sheet title="People" onClose={close}>
      {story().people.map((person) => (
        <Acquaintance key={person.id} person={person} />
      ))}
    </Sheet>
  ));
