import { useEffect, useState } from "preact/hooks";
import { isSpaceMan, type MapView, type PinView, send, useQuery, view } from "../api";
import { openPage } from "../binder/open";
import { LONGEST_NOTE, WriteNote } from "../ship/WriteNote";
import { Button, Chip, classes, Form, Icon, Select, storedDraft, TextField } from "../ui";
import { keepInView } from "./camera";
import { mapId } from "./current";
import type { Point } from "./geometry";
import { placed } from "./Tokens";
import { pickedPin, pickPin, selectTool } from "./tools";

/** The binder's pages, which only the Space Man has. */
function usePages(wanted: boolean) {
  const call = wanted && isSpaceMan.value ? {} : null;
  return useQuery("GET ~/binder", call, view.value.editions.pages).answer?.pages;
}

/** Gives what each pin is called: its note, or its page's title. */
export function usePinNames(pins: PinView[]): (pin: PinView) => string {
  const pages = usePages(pins.some(({ page }) => page));
  const title = (page: string) =>
    pages ? (pages.find(({ id }) => id === page)?.title ?? "A removed page") : "A page";
  return ({ page, note }) => (page ? title(page) : note.text || "A blank note");
}

export function Pins({ map }: { map: MapView }) {
  const nameOf = usePinNames(map.pins);
  return map.pins.map((pin) => (
    <button
      key={pin.id}
      type="button"
      class={classes("map-pin", !pin.shown && "private", pin === pickedPin.value && "picked")}
      style={placed(map, pin.at)}
      aria-label={`Pin: ${nameOf(pin)}${pin.shown ? "" : ", yours alone"}`}
      onClick={() => pickPin(pin)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && keepInView(pin.at)}
    >
      <Icon name={pin.page ? "page" : "pin"} />
      <span class="map-pin-name">{nameOf(pin)}</span>
    </button>
  ));
}

export function PinWords({ pin }: { pin: PinView }) {
  return <span class="prose map-pin-words">{usePinNames([pin])(pin)}</span>;
}

export function PinControls({ pin: { id, page, shown } }: { pin: PinView }) {
  const change = (verb: "show_pin" | "hide_pin" | "remove_pin") =>
    send({ do: verb, map: mapId.value, pin: id });
  if (!isSpaceMan.value) return null;
  return (
    <>
      {page ? (
        <Button kind="primary" icon="page" onClick={() => openPage(page)}>
          Open the page
        </Button>
      ) : (
        <>
          <Chip on={shown} onClick={() => change(shown ? "hide_pin" : "show_pin")}>
            Shown to players
          </Chip>
          <WriteNote
            key={id}
            about={id}
            name="this pin"
            noteIn={({ maps }) => maps.flatMap(({ pins }) => pins).find((each) => each.id === id)?.note}
          />
        </>
      )}
      <Button kind="quiet" icon="bin" label="Remove the pin" onClick={() => change("remove_pin")} />
    </>
  );
}

export function NewPin({ at }: { at: Point }) {
  const map = mapId.value;
  const text = storedDraft<string>(`pin on ${map}`);
  const [page, setPage] = useState("");
  const pages = usePages(true) ?? [];
  useEffect(() => document.querySelector<HTMLElement>(".map-bar input")?.focus(), []);
  const pin = async () => {
    const pinning = page
      ? send({ do: "pin_page", map, at, page })
      : send({ do: "pin_note", map, at, text: text.value ?? "" });
    if (!(await pinning)) return;
    if (!page) text.value = null;
    selectTool("move");
  };
  return (
    <Form class="row wrap tight map-new-pin" onSubmit={pin}>
      {!page && (
        <TextField
          label="A note"
          required
          maxLength={LONGEST_NOTE}
          value={text.value ?? ""}
          onInput={(typed) => (text.value = typed)}
        />
      )}
      {pages.length > 0 && (
        <Select
          label="Or a page"
          value={page}
          options={[["", "None"], ...pages.map(({ id, title }) => [id, title] as const)]}
          onChange={setPage}
        />
      )}
      <Button kind="primary" type="submit">
        Pin it
      </Button>
    </Form>
  );
}
