import { apiResponse, entries, useAsked } from "../api";
import { Button, downloadReply, Sheet } from "../ui";
import { ExperienceDue } from "./Experience";
import type { Closing } from "./parts";

interface Told {
  title: string;
  date: string;
  sections: Record<string, string[]>;
}

const save = (path: string) => () => apiResponse(path).then(downloadReply);

export function Recap({ close }: Closing) {
  // The fragment stays in the browser: it only makes each new entry a new question.
  const { answer, error } = useAsked<Told>(`/recap?format=json#${entries.value.length}`);
  const footer = (
    <>
      <Button icon="download" onClick={save("/recap?format=markdown")}>
        Markdown
      </Button>
      <Button icon="download" onClick={save("/recap?format=html")}>
        HTML
      </Button>
    </>
  );
  return (
    <Sheet title="Recap" onClose={close} footer={footer}>
      {error && <p class="notice red">{error}</p>}
      {answer && (
        <article class="console-paper stack">
          <p>
            <b>{answer.title}</b>, {answer.date}
          </p>
          {Object.entries(answer.sections).map(([heading, items]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <ul>
                {items.map((item, index) => (
                  <li key={index}>{item}</li>
                ))}
              </ul>
            </section>
          ))}
        </article>
      )}
      <ExperienceDue />
      <p class="dim small">This is your recap, secrets and all. Read it over before you pass it round.</p>
      <Button icon="blade" onClick={save("/scene")}>
        Save the latest fight as a scene file
      </Button>
    </Sheet>
  );
}
