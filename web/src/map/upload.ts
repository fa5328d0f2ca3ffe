import { type ImportProgress, seat } from "../api";
import { tablePath } from "../api/http";

export type Progress = Pick<ImportProgress, "stage" | "done">;

/** Sends a map's file, and rejects with a sentence. Unlike fetch, this way tells how much has gone. */
export function upload(
  file: File,
  options: Record<string, string>,
  report: (progress: Progress) => void,
): Promise<void> {
  const request = new XMLHttpRequest();
  const lastLine = (text: string): Partial<ImportProgress> =>
    JSON.parse(text.match(/^\{.*\}$/gm)?.at(-1) ?? "{}");
  request.open(
    "POST",
    tablePath(seat.table, `/maps?${new URLSearchParams({ name: file.name, ...options })}`),
  );
  request.setRequestHeader("Authorization", `Bearer ${seat.token}`);
  request.setRequestHeader("Accept", "application/x-ndjson");
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) =>
    report({ stage: "Sending the file", done: loaded / total || 0 });
  request.onprogress = () => {
    const { stage, done = 0 } = lastLine(request.responseText);
    if (stage) report({ stage, done });
  };
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      const { map, error } = lastLine(request.responseText);
      if (map) resolve();
      else
        reject(new Error(error ?? `${file.name} didn't get through. Check the connection, and try again.`));
    };
    request.send(file);
  });
}
