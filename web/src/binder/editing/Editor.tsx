import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, type BinderContents, type OpenPage, online, useQuery } from "../../api";
import { BothVersions } from "../../drafts/DraftNotices";
import { Button, pickFile, toastError } from "../../ui";
import { autosave, isSaved } from "./autosave";
import { Completing, useNames } from "./Completing";
import { Inserts } from "./Inserts";
import { type Insertion, inserting, type Snippet } from "./typing";
import "./editing.css";

interface EditorProps {
  contents: BinderContents;
  /** The words that he was reading, where the caret begins. */
  near: string;
  onDone: () => void;
}

function Writing({ page, contents, near, onDone }: EditorProps & { page: OpenPage }) {
  const saver = useMemo(() => autosave(page.id, page.text), []);
  const area = useRef<HTMLTextAreaElement>(null);
  const names = useNames(contents, page.folder);
  const [uploading, setUploading] = useState<Promise<void> | null>(null);
  const { text } = saver.work.value;
  const theirs = saver.theirs.value;

  useLayoutEffect(() => {
    const at = Math.max(0, text.indexOf(near));
    area.current?.setSelectionRange(at, at);
    area.current?.focus();
    return () => void saver.save();
  }, []);
  useEffect(() => void (online.value && saver.save()), [online.value]);

  const apply = ({ replaced, text, selected }: Insertion) => {
    if (!area.current) return;
    area.current.focus();
    area.current.setSelectionRange(replaced.start, replaced.end);
    document.execCommand("insertText", false, text); // no newer way keeps the browser's undo
    area.current.setSelectionRange(selected.start, selected.end);
  };
  const insert = (snippet: Snippet) => {
    if (!area.current) return;
    const { value, selectionStart: start, selectionEnd: end } = area.current;
    apply(inserting(value, { start, end }, snippet));
  };
  const upload = async (files: File[]) => {
    for (const file of files) {
      const query = { name: file.name, folder: page.folder };
      const { embed } = await api("POST ~/binder/pictures", { query, body: file });
      if (area.current) area.current.selectionStart = area.current.selectionEnd;
      insert({ before: embed, alone: true });
    }
  };
  const attach = (files: File[]) => {
    const all = Promise.resolve(uploading)
      .then(() => upload(files))
      .catch(toastError);
    setUploading(all);
    all.then(() => setUploading((latest) => (latest === all ? null : latest)));
  };
  const receive = (event: Event, given: DataTransfer | null) => {
    // A word processor's copied text comes with a picture of itself.
    if (!given?.files.length || (event.type === "paste" && given.types.includes("text/rtf"))) return;
    event.preventDefault();
    attach([...given.files]);
  };
  const finish = async () => {
    await uploading; // a picture can be typed in only while the editor is open
    if (await saver.save()) onDone();
  };

  return (
    <section
      class="binder-editor stack tight"
      aria-label={`Editing ${page.title}`}
      onPaste={(event) => receive(event, event.clipboardData)}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => receive(event, event.dataTransfer)}
      onKeyDown={(event) => event.key === "Escape" && finish()}
    >
      <div class="row">
        <h2 class="grow">{page.title}</h2>
        <span class="dim small binder-saved">
          {uploading
            ? "Uploading…"
            : isSaved(saver.work.value)
              ? "Saved"
              : saver.trouble.value || theirs !== null
                ? "Not saved"
                : "Saving…"}
        </span>
        <Button kind="primary" icon="check" onClick={finish}>
          Done
        </Button>
      </div>
      {saver.trouble.value && (
        <p class="notice red small" role="alert">
          {saver.trouble.value} Your words are kept in this browser.
        </p>
      )}
      {theirs === null ? (
        <>
          <Inserts
            insert={insert}
            addPicture={() => pickFile("image/*").then((file) => attach(file ? [file] : []))}
          />
          <Completing area={area} text={text} names={names} onInput={saver.type} apply={apply} />
        </>
      ) : (
        <BothVersions field={page.title} mine={text} theirs={theirs} joint={"\n\n"} onChoose={saver.settle} />
      )}
    </section>
  );
}

/** It asks for the page itself, since the copy that he was reading may be behind. */
export function Editor({ id, ...props }: EditorProps & { id: string }) {
  const { answer, error } = useQuery("GET ~/binder/pages/{page}", { path: { page: id } });
  if (answer) return <Writing page={answer} {...props} />;
  return error ? <p class="notice red">{error}</p> : null;
}
