import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./announce";
import { Button } from "./Button";
import { classes } from "./words";

interface SheetProps {
  title: string;
  onClose: () => void;
  /** Buttons that stay in reach while the body scrolls. */
  footer?: ComponentChildren;
  wide?: boolean;
  /** A tap outside doesn't close it: for a sheet that holds typing. */
  sticky?: boolean;
  children: ComponentChildren;
}

/** An urgent question, which every open sheet shows under its title. */
export const interruption = signal<ComponentChildren>(null);

/** A modal dialog, open for as long as it is rendered: a bottom sheet on a phone. */
export function Sheet({ title, onClose, footer, wide, sticky, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  // Escape only asks: whoever renders the sheet decides, and may want a confirmation first.
  const cancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide")}
      aria-labelledby={id}
      onCancel={cancel}
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
      onMouseDown={(event) => !sticky && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head row">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {interruption.value}
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-foot row wrap">{footer}</div>}
      <Announcer />
    </dialog>
  );
}

type Draw = (close: () => void) => ComponentChildren;
const opened = signal<{ key: number; draw: Draw }[]>([]);
let count = 0;

/** Opens a sheet from anywhere. It outlives the component that opened it, so an update can't wipe it. */
export function openSheet(draw: Draw): void {
  opened.value = [...opened.value, { key: ++count, draw }];
}

export function closeSheets(): void {
  opened.value = [];
}

function Opened({ id, draw }: { id: number; draw: Draw }) {
  return draw(() => {
    opened.value = opened.value.filter(({ key }) => key !== id);
  });
}

export function Sheets() {
  return opened.value.map(({ key, draw }) => <Opened key={key} id={key} draw={draw} />);
}

/** Asks before something that can't be taken back. */
export function confirm(title: string, body: ComponentChildren, yes: string): Promise<boolean> {
  return new Promise((resolve) =>
    openSheet((close) => {
      const answer = (agreed: boolean) => () => {
        close();
        resolve(agreed);
      };
      const footer = (
        <>
          <Button onClick={answer(false)}>Cancel</Button>
          <Button kind="danger" onClick={answer(true)}>
            {yes}
          </Button>
        </>
      );
      return (
        <Sheet title={title} onClose={answer(false)} footer={footer}>
          <div class="prose">{body}</div>
        </Sheet>
      );
    }),
  );
}
