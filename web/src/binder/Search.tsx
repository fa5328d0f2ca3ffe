import { useEffect, useRef } from "preact/hooks";
import { api, type SearchHit, useQuery, view } from "../api";
import { Empty, Icon, toastError } from "../ui";
import { useSettled } from "../ui/useSettled";
import { follow } from "./following";
import { KIND_ICONS } from "./kinds";
import { searchWanted, sought } from "./open";

const LONGEST_SEARCH = 200;

/** A page that was sought by its title opens at its top, and any other at the words. */
function open(hit: SearchHit): void {
  const byTitle = hit.title.toLowerCase().includes(sought.value.trim().toLowerCase());
  follow(hit, { words: byTitle ? undefined : hit.snippet.find(({ match }) => match)?.text });
}

/** The box and its hits are one row of stops for the up and down keys. */
function walk(event: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>(".binder-search, .binder-hit")];
  const at = stops.indexOf(event.currentTarget as HTMLElement);
  const next = stops[{ ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key] ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (event.key === "Escape") sought.value = "";
}

/** It asks afresh, as the hits on the screen may be a few letters behind. */
async function openBest(): Promise<void> {
  const [best] = (await api("GET ~/search", { query: { q: sought.value } })).hits;
  if (best) open(best);
}

export function SearchBox() {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!searchWanted.value) return;
    searchWanted.value = false;
    box.current?.focus();
    box.current?.select();
  }, [searchWanted.value]);
  return (
    <input
      ref={box}
      type="search"
      class="input binder-search"
      aria-label="Search pages, people, things and the journal"
      aria-keyshortcuts="/ Control+K Meta+K"
      placeholder={navigator.maxTouchPoints ? "Search" : "Search ( / )"}
      maxLength={LONGEST_SEARCH}
      value={sought.value}
      onInput={(event) => (sought.value = event.currentTarget.value)}
      onKeyDown={(event) => (event.key === "Enter" ? openBest().catch(toastError) : walk(event))}
    />
  );
}

export function Hits() {
  const words = useSettled(sought.value);
  const { answer, error } = useQuery("GET ~/search", { query: { q: words } }, view.value.editions);
  if (error) return <p class="notice red">{error}</p>;
  if (!answer) return null;
  const { hits, total } = answer;
  return (
    <section class="stack tight" aria-label="Found">
      <p class={total > hits.length ? "dim small" : "sr-only"} role="status">
        {total > hits.length ? `The best ${hits.length} of ${total}.` : `${total} found.`}
      </p>
      {!total && <Empty note="Not even down the back of the sofa.">Nothing has those words.</Empty>}
      {hits.map((hit) => (
        <button
          key={hit.kind + hit.id}
          type="button"
          class="binder-row binder-hit"
          onClick={() => open(hit)}
          onKeyDown={walk}
        >
          <Icon name={KIND_ICONS[hit.kind]} />
          <span class="grow">
            <span class="row spread">
              <b>{hit.title}</b> <span class="label">{hit.kind}</span>
            </span>
            <span class="dim small">
              {hit.snippet.map(({ text, match }, index) => (match ? <mark key={index}>{text}</mark> : text))}
            </span>
          </span>
        </button>
      ))}
    </section>
  );
}
