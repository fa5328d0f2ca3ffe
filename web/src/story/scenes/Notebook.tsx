import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Evidence } from "../../api";
import { openSheet, Sheet } from "../../ui";
import { Goals } from "../Briefing";
import { Cases, clueCount } from "../Cases";
import { story } from "../current";
import { caseNotes, jot } from "../notes";
import { EvidencePage } from "./Evidence";

/** A page may be rewritten, and is then new again. */
const wording = ({ title, text, rows }: Evidence) => [title, text, ...rows.flat()].join("\n");

export const unreadPages = () =>
  story().evidence.filter((page) => caseNotes().pages?.[page.id] !== wording(page));

function Notebook({ close }: { close: () => void }) {
  const { evidence, cases } = story();
  const fresh = useRef(new Set<string>()).current;
  for (const { id } of unreadPages()) fresh.add(id);
  useLayoutEffect(() => {
    jot({ read: clueCount(), pages: Object.fromEntries(evidence.map((page) => [page.id, wording(page)])) });
  }, [evidence, cases]);
  // The group of the latest find comes first. Within a group, pages stay in the order of their finding.
  const groups = [...new Set(evidence.map(({ group }) => group).reverse())];
  return (
    <Sheet title="Notebook" onClose={close}>
      <Goals />
      {!evidence.length && !cases.length && <p class="dim">What you find out will be kept here.</p>}
      {groups.map((group) => (
        <Fragment key={group}>
          {(group || groups.length > 1) && <h3 class="ruled">{group || "Notes"}</h3>}
          {evidence
            .filter((page) => page.group === group)
            .map((page) => (
              <EvidencePage key={page.id} page={page} isNew={fresh.has(page.id)} />
            ))}
        </Fragment>
      ))}
      {cases.length > 0 && <p class="dim small">Pick a suspect to cross it off.</p>}
      <Cases />
    </Sheet>
  );
}

export const openNotebook = () => openSheet((close) => <Notebook close={close} />);

/** For a television, which has no notebook to open. */
export function NewestPage() {
  const page = story().evidence.at(-1);
  return page ? <EvidencePage page={page} /> : <Goals />;
}
