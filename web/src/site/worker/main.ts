/** The worker: it starts the engine, and then stands where a web server would. */
import { answer, Database } from "../database";
import type { FromWorker, Pairs, Progress, Start, ToWorker } from "../messages";
import { Downloads, gunzipped } from "./downloads";
import { forgetMemory, startPython } from "./python";

/** `Worker`, in drifting/site/worker.py. */
interface Engine {
  start(): Promise<void>;
  request(
    method: string,
    address: string,
    headers: Pairs,
    body: ArrayBuffer,
  ): Promise<[number, Pairs, Uint8Array<ArrayBuffer>]>;
  socket(address: string, hear: () => Promise<string>, tell: (text: string) => void): Promise<number>;
}

const WRITE = /^\["(create|commit)"/;

const post = (message: FromWorker) => postMessage(message);
const report = (progress: Progress) => post({ type: "progress", progress });

function fail(error: unknown): void {
  console.error(error);
  report({ stage: "failed", reason: `${(error as Error).message ?? error}`.slice(-300) });
}

async function startEngine(start: Start): Promise<Engine> {
  const [downloads, database] = [new Downloads(start), new Database(start.home)];
  const ask = async (call: string) => {
    const given = await answer(database, call);
    if (WRITE.test(call)) post({ type: "trouble", text: given.trouble ?? "" });
    return JSON.stringify(given);
  };
  const download = async (name: string) => {
    try {
      return await gunzipped(await downloads.get(start.files.late[name] as never)).arrayBuffer();
    } catch (error) {
      post({ type: "trouble", text: (error as Error).message });
      throw error;
    }
  };
  try {
    const python = await startPython(start.files, downloads, report);
    const late = python.toPy(Object.keys(start.files.late));
    const engine: Engine = python.pyimport("drifting.site.worker").Worker(ask, late, download);
    await engine.start();
    report({ stage: "ready" });
    return engine;
  } catch (error) {
    await forgetMemory(downloads); // in case it is to blame
    throw error;
  }
}

let starting: Promise<Engine>;
const sockets = new Map<number, WritableStreamDefaultWriter<string>>();

async function serveSocket(id: number, address: string): Promise<void> {
  const { readable, writable } = new TransformStream<string, string>();
  sockets.set(id, writable.getWriter());
  const frames = readable.getReader();
  const hear = async () => (await frames.read()).value ?? "";
  const code = await (await starting).socket(address, hear, (text) => post({ type: "frame", id, text }));
  sockets.delete(id);
  post({ type: "closed", id, code });
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "start") {
    starting = startEngine(message);
    await starting;
  } else if (message.type === "open") await serveSocket(message.id, message.address);
  else if (message.type === "say") await sockets.get(message.id)?.write(message.text);
  else {
    const { id, method, address } = message;
    const [status, headers, body] = await (await starting).request(
      method,
      address,
      message.headers,
      message.body,
    );
    post({ type: "reply", id, status, headers, body });
  }
}

addEventListener("message", ({ data }) => void handle(data).catch(fail));
// Pyodide reports a failure to compile its WebAssembly, or a lack of memory, in no other way.
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
