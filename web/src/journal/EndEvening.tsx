import { useEffect, useRef } from "preact/hooks";
import { card, type LastExperience, send } from "../api";
import { openExperience } from "../console/Experience";
import { Face } from "../table/Face";
import { Badge, Button, plural, RuleLink, toast } from "../ui";
import { dayOf, utcOffset } from "./dates";
import { ending } from "./open";

function sinceWhen({ date, evenings }: LastExperience): string {
  if (!date) return `None yet, in ${plural(evenings, "evening")}`;
  return `Last granted ${evenings ? `${plural(evenings, "evening")} ago` : "this evening"}, on ${dayOf(date)}`;
}

function Standing({ last }: { last: LastExperience }) {
  const one = card(last.who);
  if (!one) return null;
  const [due] = one.backstage?.experience_due ?? [];
  return (
    <li class="row tight">
      <Face card={one} size="2.6rem" />
      <div class="grow">
        <p>
          <b>{one.name}</b> {due && <Badge tone="teal">Due for {due}</Badge>}
        </p>
        <p class="dim small">{sinceWhen(last)}</p>
      </div>
      <Button
        kind={due ? "good" : "quiet"}
        aria-label={`Grant ${one.name} experience`}
        onClick={() => openExperience(one, due)}
      >
        Grant
      </Button>
    </li>
  );
}

/** Who is due Experience, and the last tap of the evening. */
export function EndEvening({ experience }: { experience: LastExperience[] }) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.focus(), []);
  const end = async () => {
    if (!(await send({ do: "end_evening", utc_offset: utcOffset() }))) return;
    ending.value = false;
    toast("The evening is in the journal.", "teal");
  };
  return (
    <section class="plate lit stack" aria-label="End the evening" tabIndex={-1} ref={section}>
      <h3 class="ruled">Before they go</h3>
      {experience.length > 0 && (
        <>
          <p class="small">
            Five successes at one thing earn Experience. <RuleLink rule="C5" />
          </p>
          <ul class="stack tight">
            {experience.map((last) => (
              <Standing key={last.who} last={last} />
            ))}
          </ul>
        </>
      )}
      <div class="row tight">
        <Button kind="primary" class="grow" onClick={end}>
          End it
        </Button>
        <Button kind="quiet" onClick={() => (ending.value = false)}>
          Not yet
        </Button>
      </div>
    </section>
  );
}
