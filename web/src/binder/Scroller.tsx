import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "./open";

function soughtIn(box: HTMLElement, { anchor, words }: Place): Element | undefined {
  if (anchor)
    return [...box.querySelectorAll<HTMLElement>("[data-anchor]")].find(
      ({ dataset }) => dataset.anchor === anchor,
    );
  const lines = words ? box.querySelectorAll(".blocks :is(p, h3, h4, td, pre)") : [];
  return [...lines].find(({ textContent }) => words && textContent?.includes(words));
}

/** Shows a place where he left it, or else at the heading or the words that he came for. */
export function Scroller({ place, children }: { place: Place; children: ComponentChildren }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = body.current as HTMLElement;
    const found = place.scrolled === undefined ? soughtIn(box, place) : undefined;
    box.scrollTop = place.scrolled ?? 0;
    if (found) {
      box.scrollTop =
        found.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4;
      found.classList.add("binder-found");
    }
    // What led here has gone, so the keyboard carries on from the page.
    if (document.activeElement?.matches("body, .binder-search:placeholder-shown, .binder-hit")) box.focus();
    return () => found?.classList.remove("binder-found");
  }, [place]);
  return (
    <div
      ref={body}
      class="binder-body"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget }) => (place.scrolled = currentTarget.scrollTop)}
    >
      {children}
    </div>
  );
}
