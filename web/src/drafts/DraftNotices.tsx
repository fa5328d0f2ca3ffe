import { useEffect, useRef } from "preact/hooks";
import { Button, capital } from "../ui";
import { valueAt } from "./merge";
import type { KeptDraft } from "./useDraft";
import "./drafts.css";

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join("\n");
  if (typeof value !== "object") return String(value);
  return Object.values(value ?? {})
    .filter((part) => part && part !== true)
    .join(", ");
}

interface BothVersionsProps<T> {
  field: string;
  mine: T;
  theirs: T;
  /** What goes between two texts that are both kept. */
  joint: string;
  onChoose: (chosen: T | string) => void;
}

export function BothVersions<T>({ field, mine, theirs, joint, onChoose }: BothVersionsProps<T>) {
  const version = (label: string, value: T, verb: string) => (
    <div class="stack tight">
      <p class="label">{label}</p>
      <p class="screen prose">{inWords(value) || "(nothing)"}</p>
      <Button onClick={() => onChoose(value)}>{verb}</Button>
    </div>
  );
  return (
    <section class="notice stack tight" aria-label={`Two versions of ${field}`}>
      <p role="alert">
        <b>{field}</b> was changed elsewhere while you typed. Choose a version to save.
      </p>
      <div class="drafts-versions">
        {version("Yours", mine, "Keep yours")}
        {version("Saved meanwhile", theirs, "Keep theirs")}
      </div>
      {typeof mine === "string" && (
        <Button onClick={() => onChoose([theirs, mine].join(joint))}>Keep both</Button>
      )}
    </section>
  );
}

/** For the top of a form: that it holds an earlier draft, and any field that has two versions. */
export function DraftNotices<T>({ work }: { work: KeptDraft<T> }) {
  const top = useRef<HTMLDivElement>(null);
  const clashing = work.clashes.length;
  useEffect(() => void (clashing && top.current?.scrollIntoView()), [clashing]);
  if (!work.resumed && !clashing) return null;
  return (
    <div ref={top} class="stack">
      {work.clashes.map((clash) => (
        <BothVersions
          key={clash.path.join()}
          field={capital(clash.path.at(-1) ?? "")}
          mine={valueAt(work.value, clash.path)}
          theirs={clash.theirs}
          joint={clash.path.at(-1) === "text" ? "\n\n" : " "}
          onChoose={(chosen) => work.settle(clash, chosen)}
        />
      ))}
      {work.resumed && (
        <div class="notice teal row">
          <p class="grow small">Your unsaved draft, as you left it.</p>
          <Button kind="quiet" onClick={work.discard}>
            Start again
          </Button>
        </div>
      )}
    </div>
  );
}
