import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.5, 0.4];

/**
 * For a box that scrolls. It lowers the box's `--fit` until its last child fits, and brings that into view.
 * The style sheet says how small the type may get.
 */
export function useFitted<Box extends HTMLElement>(content: unknown) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const last = box?.lastElementChild;
    if (!box || !(last instanceof HTMLElement)) return;
    const fit = () => {
      for (const scale of SCALES) {
        box.style.setProperty("--fit", `${scale}`);
        if (last.offsetHeight <= box.clientHeight) break;
      }
      box.scrollTop = last.offsetTop;
    };
    fit();
    // The last child grows when its font or a picture arrives.
    const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
    resizing.observe(box);
    resizing.observe(last);
    return () => resizing.disconnect();
  }, [content]);
  return ref;
}
