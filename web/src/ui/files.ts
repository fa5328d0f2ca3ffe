import { toast } from "./toast";

/** Lets the user choose a file; null if they cancel. `accept` is as for an input: ".json,.yaml". */
export function pickFile(accept: string): Promise<File | null> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    hidden: true,
    // iOS greys out files whose extension it doesn't know, and an iPad calls itself a Mac.
    accept: navigator.maxTouchPoints ? "" : accept,
  });
  document.body.append(input); // iOS can drop the choice from an input that isn't in the page
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    input.click();
  });
}

/** Saves a blob or text; anything else is saved as JSON. The browser makes the name safe. */
export function download(name: string, content: Blob | string | object): void {
  const isData = !(content instanceof Blob) && typeof content !== "string";
  const blob =
    content instanceof Blob ? content : new Blob([isData ? JSON.stringify(content, null, 2) : content]);
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies by the old command, which unlike navigator.clipboard also works on a plain-http address. */
export function copy(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  toast(
    copied ? "Copied." : "This browser won't copy. Select the text and copy it yourself.",
    copied ? "teal" : "red",
  );
}

/** Saves a reply under the name that the server gave it. */
export async function downloadReply(reply: Response): Promise<void> {
  const disposition = reply.headers.get("Content-Disposition") ?? "";
  const name = (/filename\*=utf-8''([^;]+)/i.exec(disposition) ??
    /filename="?([^";]+)/.exec(disposition))?.[1];
  download(decodeURIComponent(name ?? "download"), await reply.blob());
}
