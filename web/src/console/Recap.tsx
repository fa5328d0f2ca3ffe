import { useState } from "preact/hooks";
import { apiResponse, useQuery } from "../api";
import { Button, Chip, downloadReply, Sheet } from "../ui";
import { ExperienceDue } from "./Experience";
import type { Closing } from "./forms";

interface Told {
  title: string;
  date: string;
  sections: Record<string, string[]>;
}

const save = (path: string) => () => apiResponse(path).then(downloadReply);

export function Recap({ close }: Closing) {
  const [secrets, setSecrets] = useState(false);
  const path = (format: string) => `/recap?format=${format}&public=${!secrets}`;
  const { answer, error } = useQuery<Told>(path("json"));
  const footer = (
    <>
      <Button icon="download" onClick={save(path("markdown"))}>
        Markdown
      </Button>
      <Button icon="download" onClick={save(path("html"))}>
        HTML
      </Button>
    </>
  );
  return (
    <Sheet title="Recap" onClose={close} footer={footer}>
      <ExperienceDue />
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
      <Chip on={secrets} onClick={() => setSecrets(!secrets)}>
        Include secrets
      </Chip>
      <Button icon="blade" onClick={save(`/scene?public=${!secrets}`)}>
        Save the latest fight as a scene file
      </Button>
    </Sheet>
  );
}
