import type { ImportProgress, Routes } from "../api";
import { addressOf, headersOf } from "../api/http";
import { sendFile } from "../api/transport";

export type Progress = Pick<ImportProgress, "stage" | "done">;

/** The server answers with a line of JSON for each stage, and the last says how it ended. */
const lastLine = (text: string): Partial<ImportProgress> =>
  JSON.parse(text.match(/^\{.*\}$/gm)?.at(-1) ?? "{}");

/** Sends a map's file, and rejects with a sentence. */
export async function upload(
  file: File,
  options: Omit<Routes["POST ~/maps"]["query"], "name">,
  report: (progress: Progress) => void,
): Promise<void> {
  const reply = await sendFile(addressOf("POST ~/maps", { query: { name: file.name, ...options } }), {
    headers: { ...headersOf({ body: file }), Accept: "application/x-ndjson" },
    file,
    onSent: (done) => report({ stage: "Sending the file", done }),
    onReply(text) {
      const { stage, done = 0 } = lastLine(text);
      if (stage) report({ stage, done });
    },
  });
  const { map, error } = lastLine(reply);
  if (!map) throw new Error(error ?? `${file.name} didn't get through. Check the connection, and try again.`);
}
