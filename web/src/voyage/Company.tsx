import type { ComponentChildren } from "preact";
import { type Hand, type Person, view } from "../api";
import { TONES } from "../story/DeckPlan";
import { Badge, capital, Empty } from "../ui";
import { inPort, voyage } from "./current";
import { Likeness } from "./Likeness";

function Entry({ face, children }: { face: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class="voyage-person">
      {face}
      <div class="stack tight grow">{children}</div>
    </li>
  );
}

function Memories({ of }: { of: string[] }) {
  return of.map((memory) => (
    <p key={memory} class="voyage-memory small">
      <span class="sr-only">Remembers:</span> {capital(memory)}
    </p>
  ));
}

function CrewMember({ hand }: { hand: Hand }) {
  const { likeness, alive, wants, friend, grudge, scars, remembers } = hand;
  return (
    <Entry face={<Likeness of={likeness} dead={!alive} size="3.5rem" />}>
      <b>{hand.name}</b>
      {wants && (
        <p>
          {alive ? "Wants" : "Wanted"} {wants}.
        </p>
      )}
      <p class="row wrap tight">
        {friend && <Badge tone="teal">Close to {friend}</Badge>}
        {grudge && <Badge tone="red">A grudge against {grudge}</Badge>}
        {scars.map((scar) => (
          <Badge key={scar} tone="amber">
            Scar: {scar}
          </Badge>
        ))}
      </p>
      <Memories of={remembers} />
    </Entry>
  );
}

function Hands({ hands }: { hands: Hand[] }) {
  return (
    <ul class="voyage-people">
      {hands.map((hand) => (
        <CrewMember key={hand.name} hand={hand} />
      ))}
    </ul>
  );
}

export function Crew() {
  const dead = voyage().crew.filter(({ alive }) => !alive);
  return (
    <>
      <Hands hands={voyage().crew.filter(({ alive }) => alive)} />
      {dead.length > 0 && (
        <>
          <h3 class="ruled">The dead</h3>
          <Hands hands={dead} />
        </>
      )}
    </>
  );
}

function Acquaintance({ person }: { person: Person }) {
  const { name, role, alive, foe, feeling, marks, remembers, likeness } = person;
  return (
    <Entry face={likeness && <Likeness of={likeness} side={foe ? "enemy" : "bystander"} dead={!alive} />}>
      <p>
        <b>{name}</b> <span class="dim">{role}</span>
      </p>
      <p class="row wrap tight">
        {!alive && <Badge icon="skull">Dead</Badge>}
        {feeling && <Badge>{capital(feeling)}</Badge>}
        {marks.map(({ text, tone }) => (
          <Badge key={text} tone={TONES[tone]}>
            {text}
          </Badge>
        ))}
      </p>
      <Memories of={remembers} />
    </Entry>
  );
}

export function People() {
  // The voyage's list waits for the port to end, and the port's own does not.
  const { people } = (inPort() && view.value.story) || voyage();
  if (!people.length) return <Empty note="Give it time.">You have met nobody yet.</Empty>;
  return (
    <ul class="voyage-people">
      {people.map((person) => (
        <Acquaintance key={person.id} person={person} />
      ))}
    </ul>
  );
}
