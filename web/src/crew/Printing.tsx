import { useState } from "preact/hooks";
import type { PrintOrder } from "../api";
import { apiResponse, type Character } from "../api";
import { edition } from "../table/edition";
import { Button, Chip, Choice, downloadReply, openSheet, Sheet, stored } from "../ui";

export const paper = stored<PrintOrder["size"]>(
  "paper",
  /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
);

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;
const FORMS = [
  ["crew", "Crew sheets"],
  ["baddie", "Baddie cards"],
] as const;

export const warningsOf = (reply: Response): string[] =>
  JSON.parse(decodeURIComponent(reply.headers.get("X-Warnings") ?? "[]"));

export function PaperChoice() {
  return (
    <Choice label="Paper" value={paper.value} options={PAPERS} onChange={(size) => (paper.value = size)} />
  );
}

export function PrintWarnings({ warnings }: { warnings: string[] }) {
  return warnings.map((warning) => (
    <p key={warning} class="notice" role="alert">
      {warning}
    </p>
  ));
}

function Printing({ characters, onClose }: { characters: Character[]; onClose: () => void }) {
  const [only] = characters.length === 1 ? characters : [];
  const [kind, setKind] = useState(only?.kind ?? "crew");
  const chosen = characters.filter((character) => character.kind === kind);
  const [pages, setPages] = useState({ filled: true, blank: !chosen.length, rules: false });
  const [warnings, setWarnings] = useState<string[]>([]);
  const order = {
    characters: pages.filled ? chosen : [],
    cards: kind === "baddie",
    blank: pages.blank,
    rules: pages.rules,
  };
  const page = (name: keyof typeof pages, label: string) => (
    <Chip on={pages[name]} onClick={() => setPages({ ...pages, [name]: !pages[name] })}>
      {label}
    </Chip>
  );
  const print = async () => {
    const reply = await apiResponse("POST ~/printout", { body: { ...order, size: paper.value } });
    setWarnings(warningsOf(reply));
    await downloadReply(reply);
  };
  const footer = (
    <Button
      kind="primary"
      icon="download"
      disabled={!(order.characters.length || order.blank || order.rules)}
      onClick={print}
    >
      Save the PDF
    </Button>
  );
  return (
    <Sheet title="Print" onClose={onClose} footer={footer}>
      {!only && <Choice label="Form" value={kind} options={FORMS} onChange={setKind} />}
      <fieldset class="stack tight">
        <legend class="label">Pages</legend>
        {chosen.length > 0 && page("filled", `Filled in: ${chosen.map(({ name }) => name).join(", ")}`)}
        {page("blank", "A blank one")}
        {page("rules", "The rules on one page")}
      </fieldset>
      <PaperChoice />
      <PrintWarnings warnings={warnings} />
    </Sheet>
  );
}

export function openPrinting(characters: Character[]): Promise<void> | void {
  if (edition.site) return edition.site.printSheets(characters);
  openSheet((close) => <Printing characters={characters} onClose={close} />);
}
