import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../ui";

/** For a heading that has just appeared: says `words` to screen readers, and takes the focus if nothing has it. */
export function useAnnouncedHeading(words: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    announce(words);
  }, []);
  return heading;
}
