import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import address from "../../../docs/rules.md";
import { request } from "../api/http";
import { TextField } from "../ui/fields";
import { Empty } from "../ui/gauges";
import { reason } from "../ui/toast";
import { plural } from "../ui/words";
import "./rules.css";

interface Passage {
  html: string;
  words: string;
}

interface Rulebook {
  preface: string;
  chapters: { title: string; opening: Passage | null; rules: (Passage & { id: string; title: string })[] }[];
}

/** Only ever our own page, turned into HTML when the client was built. */
function Prose({ html }: { html: string }) {
  return <div class="rule-text stack" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Rules({ rule }: { rule?: string }) {
  const [book, setBook] = useState<Rulebook>();
  const [error, setError] = useState("");
  const [query, setQuery] = useState("");
  const [wanted, setWanted] = useState({ rule });
  const page = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      void request(address)
        .then((reply) => reply.json())
        .then(setBook, (failure) => setError(reason(failure))),
    [],
  );
  useEffect(() => {
    const found = page.current?.querySelector<HTMLElement>(".lit");
    found?.scrollIntoView();
    found?.focus({ preventScroll: true });
  }, [book, wanted]);
  if (!book) return <p>{error}</p>;

  const terms = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = ({ words }: Passage) => terms.every((term) => words.includes(term));
  const chapters = book.chapters
    .map(({ title, opening, rules }) => ({
      title,
      opening: opening && matches(opening) ? opening : null,
      rules: rules.filter(matches),
    }))
    .filter(({ opening, rules }) => opening || rules.length);
  const found = chapters.flatMap(({ opening, rules }) => (opening ? [opening, ...rules] : rules)).length;
  const followLink = ({ target }: Event) => {
    if (!(target instanceof HTMLButtonElement)) return;
    setQuery("");
    setWanted({ rule: target.value });
  };
  return (
    <div class="rules stack" ref={page} onClickCapture={followLink}>
      <TextField
        class="rules-search"
        label="Search the rules"
        bare
        placeholder="Search: grab, dying, ruling…"
        inputMode="search"
        value={query}
        onInput={setQuery}
      />
      <p class="sr-only" role="status">
        {terms.length > 0 && `${plural(found, "passage")} found`}
      </p>
      {!terms.length && <Prose html={book.preface} />}
      {!found && <Empty note="So the Space Man makes it up.">No rule mentions that.</Empty>}
      {chapters.map(({ title, opening, rules }) => (
        <Fragment key={title}>
          <h3 class="ruled">{title}</h3>
          {opening && <Prose html={opening.html} />}
          {rules.map(({ id, title, html }) => (
            <article
              key={id}
              class={`plate stack ${id === wanted.rule ? "lit" : ""}`}
              aria-label={`${id} ${title}`}
              tabIndex={-1}
            >
              <h4>
                <span class="readout teal">{id}</span> {title}
              </h4>
              <Prose html={html} />
            </article>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
