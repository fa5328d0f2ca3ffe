import { useState } from "preact/hooks";
import { apiResponse, isSpaceMan } from "../api";
import { PaperChoice, PrintWarnings, paper, warningsOf } from "../crew/Printing";
import { edition } from "../table/edition";
import { Button, downloadReply } from "../ui";
import { utcOffset } from "./dates";

/** The journal as a PDF; and for the Space Man, the latest evening's tallies and its fight. */
export function Saving({ secrets }: { secrets: boolean }) {
  const [warnings, setWarnings] = useState<string[]>([]);
  const query = { public: !secrets };
  const print = async () => {
    const order = { ...query, size: paper.value, utc_offset: utcOffset() };
    const reply = await apiResponse("GET ~/journal/printout", { query: order });
    setWarnings(warningsOf(reply));
    await downloadReply(reply);
  };
  const recap = (format: "markdown" | "html") => () =>
    apiResponse("GET ~/recap", { query: { ...query, format } }).then(downloadReply);
  if (edition.site)
    return (
      <Button icon="print" onClick={edition.site.printLog}>
        Print the log
      </Button>
    );
  return (
    <section class="plate stack" aria-label="Print or save">
      <PaperChoice />
      <Button kind="primary" icon="download" onClick={print}>
        Save the journal as a PDF
      </Button>
      <PrintWarnings warnings={warnings} />
      {isSpaceMan.value && (
        <>
          <fieldset>
            <legend class="label">The latest evening's biscuits and Boo-Boos</legend>
            <div class="row tight">
              <Button icon="download" onClick={recap("markdown")}>
                Markdown
              </Button>
              <Button icon="download" onClick={recap("html")}>
                HTML
              </Button>
            </div>
          </fieldset>
          <Button icon="blade" onClick={() => apiResponse("GET ~/scene", { query }).then(downloadReply)}>
            Save the latest fight as a scene file
          </Button>
        </>
      )}
    </section>
  );
}
