import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A layer above everything, open sheets included, that takes no input. Its words are announced separately. */
export function Overlay({ children }: { children: ComponentChildren }) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => layer.current?.showPopover?.(), []);
  return (
    <div ref={layer} popover="manual" class="overlay" aria-hidden="true">
      {children}
    </div>
  );
}
