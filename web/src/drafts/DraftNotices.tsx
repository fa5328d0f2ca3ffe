import { useEffect, useRef } from "preact/hooks";
import { Button, capital } from "../ui";
import { type Clash, valueAt } from "./merge";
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

function BothVersions<T>({ work, clash }: { work: KeptDraft<T>; clash: Clash }) {
  const field = capital(clash.path.at(-1) ?? "");
  const mine = valueAt(work.value, clash.path);
  const version = (label: string, value: unknown, verb: string) => (
    <div class="stack tight">
      <p class="label">{label}</p>
      <p class="screen prose">{inWords(value) || "(nothing)"}</p>
      <Button onClick={() => work.settle(clash, value)}>{verb}</Button>
    </div>
  );
  return (
    <section class="notice stack tight" aria-label={`Two versions of ${field}`}>
      <p role="alert">
        <b>{field}</b> was changed elsewhere while you typed. Choose a version, then save.
      </p>
      <div class="drafts-versions">
        {version("Yours", mine, "Keep yours")}
        {version("Saved meanwhile", clash.theirs, "Keep theirs")}
      </div>
      {typeof mine === "string" && (
        <Button
          onClick={() =>
            work.settle(clash, [clash.theirs, mine].join(clash.path.at(-1) === "text" ? "\n\n" : " "))
          }
        >
          Keep both
        </Button>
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
        <BothVersions key={clash.path.join()} work={work} clash={clash} />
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
