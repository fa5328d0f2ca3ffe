import type { Evidence, FoundPage } from "../../api";
import { Badge, classes, Icon } from "../../ui";
import "./evidence.css";

/** About as many letters as fit across a small phone, allowing for the gaps between columns. */
const LETTERS_ACROSS = 36;
const GAP_IN_LETTERS = 2;

const longestWord = (cells: string[]) =>
  Math.max(...cells.flatMap((cell) => cell.split(/\s/)).map((word) => word.length));

/** One that is too wide for a phone becomes a card for each row there. */
function Table({ rows }: { rows: string[][] }) {
  const [heading, ...body] = rows;
  if (!heading) return null;
  const widths = heading.map((_, column) => longestWord(rows.map((row) => row[column] ?? "")));
  const isWide = widths.reduce((sum, width) => sum + width + GAP_IN_LETTERS, 0) > LETTERS_ACROSS;
  return (
    <table class={classes("story-table", isWide && "wide")}>
      <thead>
        <tr>{heading.map((cell, column) => (cell ? <th key={column}>{cell}</th> : <td key={column} />))}</tr>
      </thead>
      <tbody>
        {body.map((row, place) => (
          <tr key={place}>
            {row.map((cell, column) => (
              <td key={column} data-heading={heading[column]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function EvidencePage({ page, isNew }: { page: Evidence; isNew?: boolean }) {
  return (
    <article class="story-evidence">
      <p>
        <b>{page.title}</b> {isNew && <Badge tone="teal">New</Badge>}{" "}
        {page.seats && <Badge icon="lock">Private</Badge>}
      </p>
      {page.text && <p class="prose">{page.text}</p>}
      <Table rows={page.rows} />
    </article>
  );
}

export function ToldEvidence({ page }: { page: FoundPage }) {
  return (
    <div class="story-evidence">
      <p>
        <Icon name="journal" /> <b>{page.title}</b>
      </p>
      {page.text && <p class="prose">{page.text}</p>}
      <Table rows={page.rows} />
    </div>
  );
}
