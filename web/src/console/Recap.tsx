import { useState } from "preact/hooks";
import type { Query } from "../api";
import { apiResponse, useQuery } from "../api";
import { Button, Chip, downloadReply, Sheet } from "../ui";
import { ExperienceDue } from "./Experience";
import type { Closing } from "./forms";

/** The route answers with a file, so its description has no type for the JSON. */
interface RecapFile {
  title: string;
  date: string;
  sections: Record<string, string[]>;
}

export function Recap({ close }: Closing) {
  const [secrets, setSecrets] = useState(false);
  const query = { public: !secrets };
  const asked = useQuery("GET ~/recap", { query: { ...query, format: "json" } });
  const { answer, error } = asked as Query<RecapFile>;
  const save = (format: "markdown" | "html") => () =>
    apiResponse("GET ~/recap", { query: { ...query, format } }).then(downloadReply);
  const footer = (
    <>
      <Button icon="download" onClick={save("markdown")}>
        Markdown
      </Button>
      <Button icon="download" onClick={save("html")}>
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
      <Button icon="blade" onClick={() => apiResponse("GET ~/scene", { query }).then(downloadReply)}>
        Save the latest fight as a scene file
      </Button>
    </Sheet>
  );
}
