import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, classes, Form } from "../ui";
import { DraftNotices } from "./DraftNotices";
import type { KeptDraft } from "./useDraft";

interface Props<T> {
  class?: string;
  work: KeptDraft<T>;
  write: (value: T, revision?: string | null) => Promise<unknown>;
  close: () => void;
  children: ComponentChildren;
}

/** Fields that are edited in place, with Save and Cancel. */
export function DraftForm<T>({ work, write, close, children, class: extra }: Props<T>) {
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!work.resumed) fields.current?.querySelector<HTMLElement>(".input")?.focus();
  }, []);
  return (
    <Form class={classes("stack tight", extra)} onSubmit={async () => (await work.save(write)) && close()}>
      <DraftNotices work={work} />
      <div class="stack tight" ref={fields}>
        {children}
      </div>
      <div class="row tight">
        <Button kind="primary" type="submit" class="grow" disabled={work.clashes.length > 0}>
          Save
        </Button>
        <Button kind="quiet" onClick={async () => (await work.discard()) && close()}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
