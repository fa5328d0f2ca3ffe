/** The page's end of the worker, which starts as the page does. */
import built from "virtual:built";
import { signal } from "@preact/signals";
import type { Answer, FromWorker, Progress, ToWorker } from "./messages";

export const home = new URL("./", location.href).href;
export const CACHES = `drift:${new URL(home).pathname}:`;
export const ownCache = CACHES + document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;

export const progress = signal<Progress>({ stage: "fetching", done: 0, total: 0 });
/** Why play is held up, as by a full disk. It is empty while all is well. */
export const trouble = signal("");

const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
const listeners = new Map<number, (answer: Answer) => void>();
let lastId = 0;

export const stopEngine = () => worker.terminate();
export const tell = (message: ToWorker) => worker.postMessage(message);

/** Gives the id for a request or a socket, whose answers go to the listener. */
export function listen(listener: (answer: Answer) => void): number {
  listeners.set(++lastId, listener);
  return lastId;
}

worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  if (data.type === "progress") progress.value = data.progress;
  else if (data.type === "trouble") trouble.value = data.text;
  else {
    listeners.get(data.id)?.(data);
    if (data.type !== "frame") listeners.delete(data.id);
  }
};
worker.onerror = ({ message }) => {
  progress.value = { stage: "failed", reason: message || "It could not be downloaded." };
};

tell({ type: "start", home, cache: ownCache, files: built.engine });
