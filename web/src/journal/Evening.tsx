import { useEffect, useRef, useState } from "preact/hooks";
import { type EveningView, isSpaceMan } from "../api";
import { unfinished } from "../drafts/useDraft";
import { Badge, Button } from "../ui";
import { dayOf } from "./dates";
import { EveningForm, eveningDraft } from "./EveningForm";
import { Line, LineForm, lineDraft } from "./Lines";
import { sought } from "./open";

interface Props {
  evening: EveningView;
  latest: boolean;
  /** It may hold secrets, so it can't be the start of an edit. */
  secret: boolean;
}

export function Evening({ evening, latest, secret }: Props) {
  const { id, number, title, date, text, previously, lines } = evening;
  const [editing, setEditing] = useState(!!unfinished(eveningDraft(id)));
  const [adding, setAdding] = useState(!!unfinished(lineDraft(id)));
  const [open, setOpen] = useState(latest || editing || adding);
  const element = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (sought.value?.id !== id) return;
    setOpen(true);
    requestAnimationFrame(() => element.current?.scrollIntoView());
  }, [sought.value]);
  return (
    <details
      class="journal-evening plate"
      ref={element}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span class="label">
          Evening {number} · {dayOf(date)}
        </span>{" "}
        {evening.under_way && <Badge tone="teal">Under way</Badge>}
        <span class="journal-title">{title}</span>
      </summary>
      {open && (
        <div class="stack">
          {editing && !secret ? (
            <EveningForm evening={evening} close={() => setEditing(false)} />
          ) : (
            <div class="journal-paper stack">
              {previously && (
                <p class="journal-recalled prose">
                  <b>Previously:</b> {previously}
                </p>
              )}
              {text.split(/\n\s*\n/).map((paragraph, index) => (
                <p key={index} class="prose">
                  {paragraph}
                </p>
              ))}
            </div>
          )}
          {lines.map((line) => (
            <Line key={line.id} evening={evening} line={line} />
          ))}
          {adding && <LineForm evening={evening} close={() => setAdding(false)} />}
          <div class="row wrap tight">
            {isSpaceMan.value && !editing && !secret && (
              <Button icon="pen" aria-label={`Edit evening ${number}`} onClick={() => setEditing(true)}>
                Edit
              </Button>
            )}
            {!adding && (
              <Button kind="quiet" icon="plus" onClick={() => setAdding(true)}>
                Add a line
              </Button>
            )}
          </div>
        </div>
      )}
    </details>
  );
}
