/** Takes the place of api/transport.ts: requests and sockets go to the worker, and none leaves the device. */
import built from "virtual:built";
import type * as overTheNetwork from "../api/transport";
import { listen, tell } from "./engine";

const NO_CONTENT = 204;

type Listener = (address: string, body: string) => Promise<void> | void;
/** Each hears of every command that lands, and its sender waits for them. */
export const afterCommand = new Set<Listener>();

export const sendRequest: typeof overTheNetwork.sendRequest = async (address, init) => {
  // So that a story can be picked while the engine starts.
  if (address === "api/stories") return new Response(JSON.stringify(built.shelf));
  const response = await askEngine(address, init);
  if (response.ok && address.endsWith("/commands"))
    for (const listener of afterCommand) await listener(address, `${init.body}`);
  return response;
};

export async function askEngine(address: string, init: RequestInit): Promise<Response> {
  const { method = "GET", signal } = init;
  // Text goes at once. Waiting for it would let the page draw a frame before the worker had begun.
  const body =
    typeof init.body === "string"
      ? new TextEncoder().encode(init.body).buffer
      : await new Response(init.body).arrayBuffer();
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    const id = listen((reply) => {
      if (reply.type === "reply")
        resolve(new Response(reply.status === NO_CONTENT ? null : reply.body, reply));
    });
    tell({ type: "request", id, method, address, headers: [...new Headers(init.headers)], body });
  });
}

class Socket {
  onopen?: (() => void) | null;
  onmessage?: ((message: { data: string }) => void) | null;
  onclose?: ((closing: { code: number }) => void) | null;
  private id = listen((answer) => {
    if (answer.type === "frame") this.onmessage?.({ data: answer.text });
    else if (answer.type === "closed") this.onclose?.(answer);
  });

  constructor(address: string) {
    tell({ type: "open", id: this.id, address });
    queueMicrotask(() => this.onopen?.());
  }

  send(text: string): void {
    tell({ type: "say", id: this.id, text });
  }

  close(): void {
    this.send("");
  }
}

export const openSocket = (address: string) => new Socket(address);

export const sendFile: typeof overTheNetwork.sendFile = async (address, { headers, file }) =>
  (await askEngine(address, { method: "POST", headers, body: file })).text();
