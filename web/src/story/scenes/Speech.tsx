import type { Face as Looks, Voice } from "../../api";
import { Face, shortName } from "../../table/Face";
import { capital, classes, Portrait } from "../../ui";
import { crew, story } from "../current";
import "./speech.css";

const MANNERS: Record<string, string> = {
  radio: "on the radio",
  off: "out of sight",
  recording: "a recording",
};

/** A line keeps the name that it was said under, so a renamed Crew Member is known by their portrait. */
const crewMember = ({ name, portrait }: Looks) =>
  crew().find((card) => (portrait ? card.portrait === portrait : capital(shortName(card)) === name));

/** The face of anyone in a story. */
export function Likeness({ of, dead, size }: { of: Looks; dead?: boolean; size?: string }) {
  const member = crewMember(of);
  // They were alive when they spoke.
  if (member) return <Face card={{ ...member, state: "ok" }} size={size} />;
  const isFoe = story().people.some(({ likeness, foe }) => foe && likeness?.name === of.name);
  return (
    <Portrait
      seed={of.portrait}
      face={of.face}
      picture={of.picture}
      side={isFoe ? "enemy" : "bystander"}
      mood={dead ? "dead" : "ok"}
      size={size}
    />
  );
}

export function Speech({ voice }: { voice: Voice }) {
  const { name, words, manner } = voice;
  return (
    <div class={classes("story-speech", manner && `heard-${manner}`, crewMember(voice) ? "teal" : "amber")}>
      <Likeness of={voice} size="2.5em" />
      <p>
        <span class="story-speaker toned">
          {name} {manner && <i>{MANNERS[manner]}</i>}
        </span>{" "}
        {words}
      </p>
    </div>
  );
}
