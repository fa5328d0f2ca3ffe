import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type BinderContents, type LinkTarget, view } from "../../api";
import { useRoster } from "../../people/roster";
import { Icon } from "../../ui";
import { KIND_ICONS } from "../kinds";
import { type Insertion, linkAt, matching } from "./typing";

const MOST_OFFERED = 6;
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

type Name = Pick<LinkTarget, "kind" | "name">;

const KIND_IN_CUE: Record<string, Name["kind"]> = {
  here: "person",
  place: "map",
  encounter: "encounter",
  handout: "page",
  next: "page",
};

/** All that a link can name, with the pages of one folder first. */
export function useNames(contents: BinderContents, folder: string): Name[] {
  const roster = useRoster();
  const named = (kind: Name["kind"], some: { name: string }[] = []) =>
    some.map(({ name }) => ({ kind, name }));
  const pages = contents.pages.toSorted((a, b) => Number(b.folder === folder) - Number(a.folder === folder));
  return [
    ...pages.map(({ title }) => ({ kind: "page" as const, name: title })),
    ...named("person", roster?.people),
    ...named("encounter", roster?.encounters),
    ...named("map", view.value.maps),
  ];
}

interface CompletingProps {
  area: RefObject<HTMLTextAreaElement | null>;
  text: string;
  names: Name[];
  onInput: (text: string) => void;
  apply: (insertion: Insertion) => void;
}

/** A text area that offers names after `[[`. */
export function Completing({ area, text, names, onInput, apply }: CompletingProps) {
  const id = useId();
  const caret = useSignal<number | null>(null);
  const chosen = useSignal(0);
  const marker = useRef<HTMLSpanElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const link = caret.value === null ? null : linkAt(text, caret.value);
  const kind = KIND_IN_CUE[link?.cue ?? ""];
  const offered = link
    ? matching(
        names.filter((each) => !kind || each.kind === kind),
        link.typed,
      ).slice(0, MOST_OFFERED)
    : [];

  const close = () => (caret.value = null);
  const complete = (each?: Name) => {
    if (!link || !each) return;
    const end = link.replaced.start + each.name.length + 2;
    apply({ replaced: link.replaced, text: `${each.name}]]`, selected: { start: end, end } });
    close();
  };
  const press = (event: KeyboardEvent) => {
    if (!offered.length || event.isComposing) return;
    const step = ARROWS[event.key];
    if (step) chosen.value = (chosen.value + step + offered.length) % offered.length;
    else if (event.key === "Enter" || event.key === "Tab") complete(offered[chosen.value]);
    else if (event.key === "Escape") close();
    else return void (/^(Arrow|Home|End|Page)/.test(event.key) && close());
    event.preventDefault();
    event.stopPropagation();
  };
  // A text area doesn't tell where its caret is, so an unseen copy of the text is measured.
  useLayoutEffect(() => {
    if (!marker.current || !list.current || !area.current) return;
    const above = marker.current.offsetTop - area.current.scrollTop;
    const below = area.current.offsetHeight - above - marker.current.offsetHeight;
    const under = below >= Math.min(above, list.current.scrollHeight);
    Object.assign(list.current.style, {
      top: under ? `calc(100% - ${below}px)` : "auto",
      bottom: under ? "auto" : `calc(100% - ${above}px)`,
      maxHeight: `${under ? below : above}px`,
    });
    list.current.children[chosen.value]?.scrollIntoView({ block: "nearest" });
  });

  return (
    <div class="binder-typing">
      <textarea
        ref={area}
        class="input"
        aria-label="The page, in Markdown"
        aria-autocomplete="list"
        aria-controls={offered.length ? id : undefined}
        aria-activedescendant={offered.length ? `${id}-${chosen.value}` : undefined}
        placeholder="Only you see this page. Begin a line with > to read it aloud, and type [[ to link."
        value={text}
        onInput={({ currentTarget }) => {
          onInput(currentTarget.value);
          chosen.value = 0;
          // An insertion moves the caret after typing.
          queueMicrotask(() => (caret.value = currentTarget.selectionEnd));
        }}
        onKeyDown={press}
        onPointerDown={close}
        onBlur={close}
      />
      {offered.length > 0 && (
        <>
          <div class="input binder-measured" aria-hidden="true">
            {text.slice(0, caret.value ?? 0)}
            <span ref={marker}>.</span>
          </div>
          <div ref={list} id={id} class="binder-offered" role="listbox" aria-label="Names to link to">
            {offered.map((each, index) => (
              <button
                key={index}
                id={`${id}-${index}`}
                type="button"
                role="option"
                class="binder-row"
                tabIndex={-1}
                aria-selected={index === chosen.value}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => complete(each)}
              >
                <Icon name={KIND_ICONS[each.kind]} />
                {each.name}
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
