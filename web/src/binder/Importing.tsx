import { signal } from "@preact/signals";
import { api, type BinderImport } from "../api";
import { Button, listed, pickFile, plural, reason } from "../ui";
import { openPage } from "./open";

const imported = signal<({ file: string; failure?: string } & Partial<BinderImport>) | null>(null);

export async function importFile(file: File, folder: string): Promise<void> {
  imported.value = { file: file.name };
  const outcome = await api("POST ~/binder", { query: { name: file.name, folder }, body: file }).catch(
    (error) => ({ failure: reason(error) }),
  );
  imported.value = { file: file.name, ...outcome };
}

export function ImportButton({ folder }: { folder: string }) {
  const choose = async () => {
    const file = await pickFile(".md,.markdown,.txt,.zip");
    if (file) await importFile(file, folder);
  };
  return (
    <Button kind="quiet" icon="upload" title="A Markdown file, or a zipped folder of them" onClick={choose}>
      Import
    </Button>
  );
}

function summary(pages: BinderImport["pages"]): string {
  const counts = Object.entries({ added: "added", updated: "updated", none: "unchanged" }).flatMap(
    ([change, word]) => {
      const count = pages.filter((page) => page.change === change).length;
      return count ? `${plural(count, "page")} ${word}` : [];
    },
  );
  return listed(counts) || "no pages";
}

/** How the latest import is going, or went. It stays until it is put away. */
export function ImportNotice() {
  if (!imported.value) return null;
  const { file, failure, pages, warnings = [] } = imported.value;
  const [first] = pages ?? [];
  return (
    <div class={`notice ${failure ? "red" : warnings.length ? "amber" : "teal"}`} role="status">
      <div class="row">
        <p class="grow">{failure ?? (pages ? `${file}: ${summary(pages)}.` : `Importing ${file}…`)}</p>
        {first && (
          <Button kind="quiet" onClick={() => openPage(first.id)}>
            Open
          </Button>
        )}
        <Button kind="quiet" icon="close" label="Dismiss" onClick={() => (imported.value = null)} />
      </div>
      {warnings.map((warning, index) => (
        <p key={index} class="small">
          {warning}
        </p>
      ))}
    </div>
  );
}
