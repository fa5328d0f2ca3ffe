import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LONGEST_NAME } from "../api";
import { Button, Form, type IconName, TextField } from "../ui";
import "./ship.css";

/** A whole number as people type it, with or without separators between its thousands. */
export function typedWhole(text: string, what: string): number {
  const typed = text.normalize("NFKC").trim();
  if (!/^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(typed))
    throw new Error(`${what}: type a whole number, such as 6.`);
  return Number(typed.replace(/\D/g, ""));
}

/** A quiet button that gives way to a form, and takes the keyboard's focus back afterwards. */
export function Unfolding(props: {
  label: string;
  icon?: IconName;
  children: (close: () => void) => ComponentChildren;
}) {
  const [open, setOpen] = useState<boolean>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open !== undefined) box.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [open]);
  return (
    <div ref={box} class={open ? "ship-writing" : undefined}>
      {open ? (
        props.children(() => setOpen(false))
      ) : (
        <Button kind="quiet" icon={props.icon ?? "plus"} onClick={() => setOpen(true)}>
          {props.label}
        </Button>
      )}
    </div>
  );
}

/** One name to type. `save` resolves to null where it is refused. */
export function NameForm(props: {
  label: string;
  verb: string;
  initial?: string;
  placeholder?: string;
  save: (name: string) => Promise<unknown>;
  close?: () => void;
}) {
  const [name, setName] = useState(props.initial ?? "");
  return (
    <Form class="row tight ship-fields" onSubmit={async () => (await props.save(name)) && props.close?.()}>
      <TextField
        label={props.label}
        class="grow"
        required
        placeholder={props.placeholder}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={setName}
      />
      <Button kind="primary" type="submit">
        {props.verb}
      </Button>
      {props.close && <Button kind="quiet" icon="close" label="Cancel" onClick={props.close} />}
    </Form>
  );
}
