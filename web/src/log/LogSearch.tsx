import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Call, cast, entries, type LogPage, useQuery } from "../api";
import { Button, Chip, Select, TextField } from "../ui";
import { useSettled } from "../ui/useSettled";
import { Entries } from "./Entries";

type Kind = NonNullable<Call<"GET ~/log/search">["query"]>["kind"];

const KINDS = [
  ["talk", "Talk"],
  ["rolls", "Rolls"],
  ["story", "Story"],
] as const;

/** Stands in for the log, with the entries that fit. The server looks through the whole of it. */
export function LogSearch({ close }: { close: () => void }) {
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState<Kind>();
  const [who, setWho] = useState("");
  const query = { q: useSettled(typed), who, ...(kind && { kind }) };
  const { answer, error, stale } = useQuery(
    "GET ~/log/search",
    { query },
    useSettled(entries.value.at(-1)?.id),
  );
  // An answer with earlier pages added stands until the question changes, so that reading back isn't disturbed.
  const [longer, setLonger] = useState<{ question: string; page: LogPage }>();
  const question = JSON.stringify(query);
  const page = longer?.question === question ? longer.page : answer;
  const loadEarlier = async () => {
    if (!page?.next) return;
    const earlier = await api("GET ~/log/search", { query: { ...query, before: page.next } });
    setLonger({ question, page: { entries: [...earlier.entries, ...page.entries], next: earlier.next } });
  };
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.querySelector("input")?.focus(), []);
  return (
    <>
      <search class="log-search stack tight" ref={box} onKeyDown={({ key }) => key === "Escape" && close()}>
        <div class="row tight">
          <TextField
            class="grow"
            label="Search the log"
            bare
            inputMode="search"
            placeholder="Search the whole log…"
            maxLength={200}
            value={typed}
            onInput={setTyped}
          />
          <Button kind="quiet" icon="close" label="Stop searching" onClick={close} />
        </div>
        <div class="row wrap tight">
          {KINDS.map(([id, label]) => (
            <Chip key={id} on={kind === id} onClick={() => setKind(kind === id ? undefined : id)}>
              {label}
            </Chip>
          ))}
          <Select
            class="grow"
            label="Character"
            bare
            value={who}
            options={[["", "Anyone"], ...cast.value.map(({ id, name }) => [id, name] as const)]}
            onChange={setWho}
          />
        </div>
      </search>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="log screen" aria-label="Found in the log" aria-busy={stale} tabIndex={0}>
        <div>
          {page?.next && (
            <Button kind="quiet" icon="up" onClick={loadEarlier}>
              Earlier entries
            </Button>
          )}
          {page && <Entries entries={page.entries} />}
          <p class={error ? "notice red" : "dim"} role="status">
            {error ?? (page?.entries.length === 0 && "Nothing in the log fits.")}
          </p>
        </div>
      </section>
    </>
  );
}
