/**
 * Starts Python with the engine imported. That takes many seconds on a phone, so the first start leaves a snapshot of
 * its memory, and later ones copy it back. Pyodide calls snapshots experimental, so its version is pinned exactly.
 */
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Download, EngineFiles, Progress } from "../messages";
import { type Downloads, gunzipped } from "./downloads";

const ROOT = "/engine";
const MEMORY = "engine/memory";
/** Python's memory depends on what the browser can do, so another browser's snapshot won't serve. */
const OWN_MEMORY = `${MEMORY}?${encodeURIComponent(navigator.userAgent)}`;
const ROOM_TO_SPARE = 4; // times the snapshot's size, so that it never crowds out a game
const IMPORTING = `import gc, sys
gc.disable()
sys.path.insert(0, "${ROOT}")
import drifting.site.worker
gc.collect()
gc.freeze()`;

type Fetched = (file: Download) => Blob;

async function fetchAll(wanted: Download[], downloads: Downloads, report: (now: Progress) => void) {
  const kept = await Promise.all(wanted.map(({ address }) => downloads.kept(address)));
  const total = wanted.reduce((sum, { size }, at) => sum + (kept[at] ? 0 : size), 0);
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    report({ stage: "fetching", done, total });
  };
  const blobs = await Promise.all(wanted.map((file) => downloads.get(file, count)));
  return (file: Download) => blobs[wanted.indexOf(file)] as Blob;
}

/** Pyodide takes addresses and not bytes. Its fetches are answered from here, so it can reach no other host. */
function serveToPyodide(files: EngineFiles, fetched: Fetched): void {
  globalThis.fetch = async (address) => {
    const [, binary] = Object.entries(files.binaries).find(([name]) => `${address}`.endsWith(name)) ?? [];
    if (binary) return gunzipped(fetched(binary), { "Content-Type": "application/wasm" });
    if (`${address}`.endsWith("python_stdlib.zip")) return gunzipped(fetched(files.libraries));
    throw new Error(`The engine has no ${address}.`);
  };
}

async function load(files: EngineFiles, downloads: Downloads, memory?: ArrayBuffer): Promise<PyodideAPI> {
  const [loader, runtime] = await Promise.all(
    [files.loader, files.runtime].map(({ address }) => import(/* @vite-ignore */ downloads.url(address))),
  );
  // Linked before Python starts, they get the same places in memory each time, as a snapshot needs.
  const extensions = Object.keys(files.binaries).filter((name) => name.endsWith(".so"));
  const dynamicLibraries = extensions.map((name) => `${ROOT}/${name}`);
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: downloads.url("engine/"),
    lockFileContents: files.lock,
    createPyodideModule: async (settings) => {
      const module = await runtime.default(Object.assign(settings, { dynamicLibraries }));
      // Pyodide makes no room for a snapshot that is larger than its first memory.
      if (memory) module._emscripten_resize_heap(memory.byteLength);
      return module;
    },
    enableRunUntilComplete: false,
    _makeSnapshot: !memory,
    _loadSnapshot: memory,
  });
}

/** By way of a file, as a snapshot can't hold JavaScript's objects. */
async function unpack(python: PyodideAPI, zip: Blob): Promise<void> {
  python.FS.writeFile("/tmp/files.zip", new Uint8Array(await gunzipped(zip).arrayBuffer()));
  python.runPython(
    `import zipfile\nwith zipfile.ZipFile("/tmp/files.zip") as files: files.extractall("${ROOT}")`,
  );
  python.FS.unlink("/tmp/files.zip");
}

async function keepMemory(memory: Uint8Array, downloads: Downloads): Promise<void> {
  await downloads.forget(MEMORY);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage > ROOM_TO_SPARE * memory.length) await downloads.keep(OWN_MEMORY, memory as BodyInit);
}

export const forgetMemory = (downloads: Downloads) => downloads.forget(MEMORY);

export async function startPython(files: EngineFiles, downloads: Downloads, report: (now: Progress) => void) {
  const saved = await downloads.kept(OWN_MEMORY);
  const { loader, runtime, binaries, libraries, imported, others } = files;
  const wanted = [
    loader,
    runtime,
    ...Object.values(binaries),
    libraries,
    others,
    ...(saved ? [] : [imported]),
  ];
  const [fetched, memory] = await Promise.all([fetchAll(wanted, downloads, report), saved?.arrayBuffer()]);
  report({ stage: "starting", firstTime: !memory });
  serveToPyodide(files, fetched);
  const python = await load(files, downloads, memory);
  // Pyodide has copied the snapshot but keeps hold of it. Moving its bytes away frees them.
  if (memory) structuredClone(memory, { transfer: [memory] });
  await unpack(python, fetched(others));
  if (!memory) {
    await unpack(python, fetched(imported));
    python.runPython(IMPORTING);
    keepMemory(python.makeMemorySnapshot(), downloads).catch(() => {});
  }
  return python;
}
