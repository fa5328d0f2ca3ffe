import { card, type Face as Looks, type Voice } from "../../api";
import { Face } from "../../table/Face";
import { classes, Portrait } from "../../ui";
import { story } from "../current";
import "./speech.css";

const FACE = "2.5em";
const MANNERS: Record<string, string> = {
  radio: "on the radio",
  off: "out of sight",
  recording: "a recording",
};

/** The face of anyone but the crew. */
export function Likeness({ of, dead, size }: { of: Looks; dead?: boolean; size?: string }) {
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

/** `who` is the speaker's id, for a Crew Member. They were on their feet when they spoke, so are drawn so. */
export function Speech({ voice, who }: { voice: Voice; who: string | null }) {
  const member = card(who);
  const { name, words, manner } = voice;
  return (
    <div class={classes("story-speech", manner && `heard-${manner}`, member ? "teal" : "amber")}>
      {member ? <Face card={{ ...member, state: "ok" }} size={FACE} /> : <Likeness of={voice} size={FACE} />}
      <p>
        <span class="story-speaker toned">
          {name} {manner && <i>{MANNERS[manner]}</i>}
        </span>{" "}
        {words}
      </p>
    </div>
  );
}
