/** Sheets and logs, by the browser's own printing. site.css puts `.site-paper` alone on the paper. */
import { type ComponentChildren, render } from "preact";
import { api, type Character, type LogEntry, view } from "../api";
import { kitOf, Totals, Traits } from "../crew/SheetSections";
import { CREDIT } from "../look/credit";
import { Portrait } from "../ui";

const paper = document.body.appendChild(
  Object.assign(document.createElement("div"), { className: "site-paper" }),
);

function printOut(pages: ComponentChildren): void {
  render(
    <>
      {pages}
      <p class="small">{CREDIT}</p>
    </>,
    paper,
  );
  print();
}

/** What was last printed may be secret from whoever holds the phone next. */
export const clearPaper = () => render(null, paper);

function PaperSheet({ sheet, totals }: { sheet: Character; totals: Record<string, number> }) {
  return (
    <article class="stack">
      <div class="row">
        <Portrait seed={sheet.portrait ?? 0} face={sheet.face} size="5rem" />
        <h1>{sheet.name}</h1>
      </div>
      <dl class="attributes">
        {Object.entries(sheet.attributes).map(([name, value]) => (
          <div key={name}>
            <dt class="label">{name}</dt>
            <dd class="readout">{value}</dd>
          </div>
        ))}
      </dl>
      <p>
        <b>Health</b> {sheet.attributes.skin}: {"○ ".repeat(Math.min(sheet.attributes.skin, 40))}
      </p>
      <Traits sheet={sheet} />
      <Totals totals={totals} />
      <p>{kitOf(sheet)}.</p>
      <p>{sheet.looks}</p>
      <p>{sheet.background}</p>
    </article>
  );
}

export async function printSheets(sheets: Character[]): Promise<void> {
  const page = async (sheet: Character) => (
    <PaperSheet sheet={sheet} totals={(await api("POST ~/characters/check", { body: sheet })).totals} />
  );
  printOut(await Promise.all(sheets.map(page)));
}

export async function printLog(): Promise<void> {
  const entries: LogEntry[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: { entries: LogEntry[]; next: string | null } = await api("GET ~/log", { query: { after } });
    entries.push(...page.entries);
    after = page.next;
  }
  const lines = entries.flatMap((entry) => entry.lines);
  printOut(
    <>
      <h1>{view.value.table.name}</h1>
      {lines.map(({ speaker, text }, at) => (
        <p key={at} class="prose">
          {speaker && <b>{speaker}: </b>}
          {text}
        </p>
      ))}
    </>,
  );
}
