import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes, type Tone } from "../ui";
import { unfolded } from "./open";
import "./people.css";

interface FoldProps {
  id: string;
  open: boolean;
  tone: Tone;
  picture: ComponentChildren;
  name: string;
  remark?: string;
  /** The one button that is there while it is folded. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A row of the panel, which unfolds in place. */
export function Fold({ id, open, tone, picture, name, remark, action, children }: FoldProps) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => void (open && row.current?.scrollIntoView({ block: "nearest" })), [open]);
  const toggle = () => (unfolded.value = { tab: unfolded.value.tab, id: open ? undefined : id });
  return (
    <li ref={row} class={classes("people-fold stack tight", tone, open && "open")} aria-label={name}>
      <div class="row tight">
        <button type="button" class="people-title row grow" aria-expanded={open} onClick={toggle}>
          {picture}
          <span class="grow">
            <b>{name}</b>
            {remark && <span class="dim small">{remark}</span>}
          </span>
        </button>
        {action}
      </div>
      {children}
    </li>
  );
}
