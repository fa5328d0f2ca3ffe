import { useState } from "preact/hooks";
import { Button, lazy } from "../ui";

const Tables = lazy(async () => (await import("./Tables")).Tables);

/** For a wrapping row or a grid. The tables open across its whole width, under its last button. */
export function TablesButton({ kind }: { kind?: "quiet" }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} icon="die" aria-expanded={open} onClick={() => setOpen(!open)}>
        Tables
      </Button>
      {open && <Tables />}
    </>
  );
}
