/** What the page and its worker say to each other. */
import type { Lockfile } from "pyodide";

export interface Download {
  address: string;
  size: number;
}

export interface EngineFiles {
  /** Pyodide insists on one, though it lists no package. */
  lock: Lockfile;
  loader: Download;
  runtime: Download;
  /** Pyodide's WebAssembly and the libraries' own, by their names. */
  binaries: Record<string, Download>;
  /** A zip from which Python imports. */
  libraries: Download;
  /** A zip of the game's modules that are imported at the start, and so are in the snapshot of memory. */
  imported: Download;
  /** A zip of its other modules, and its data. */
  others: Download;
  /** A zip for each path that is fetched only when it is needed. */
  late: Record<string, Download>;
}

export interface Start {
  /** The site's own address. */
  home: string;
  /** The name of this version's cache. */
  cache: string;
  files: EngineFiles;
}

export type Pairs = [string, string][];

export type ToWorker =
  | ({ type: "start" } & Start)
  | { type: "request"; id: number; method: string; address: string; headers: Pairs; body: ArrayBuffer }
  | { type: "open"; id: number; address: string }
  /** With no text, the socket is closed. */
  | { type: "say"; id: number; text: string };

export type Progress =
  | { stage: "fetching"; done: number; total: number }
  | { stage: "starting"; firstTime: boolean }
  | { stage: "ready" }
  | { stage: "failed"; reason: string };

export type Answer =
  | { type: "reply"; id: number; status: number; headers: Pairs; body: Uint8Array<ArrayBuffer> }
  | { type: "frame"; id: number; text: string }
  | { type: "closed"; id: number; code: number };

export type FromWorker =
  | Answer
  | { type: "progress"; progress: Progress }
  /** Why the last write or download failed, or "" once one has worked. */
  | { type: "trouble"; text: string };
