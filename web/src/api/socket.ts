import { signal } from "@preact/signals";
import { apiResponse, seat, tablePath } from "./http";
import type { Key } from "./keyring";
import { applyFull, applyUpdate, claims, entries, online, setServerTime } from "./store";
import { openSocket } from "./transport";
import type { ClientFrame, ServerFrame } from "./types";

const SILENCE_MS = 35_000;
const ANSWER_MS = 5_000;
const FIRST_FRAME_MS = 15_000;
const LONGEST_PAUSE_MS = 4_000;
const FINAL_CLOSES: Record<number, "unseated" | "deleted"> = { 4401: "unseated", 4404: "deleted" };

/** Why this seat is no more, once the server has said so. */
export const ended = signal<"unseated" | "deleted" | null>(null);

let socket: WebSocket | undefined;
let knocking: AbortController | undefined;
let timer: number | undefined;
let failures = 0;

function after(delay: number, action: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

const say = (frame: ClientFrame) => socket?.send(JSON.stringify(frame));

/** Only the newest socket is listened to, so older state can never overwrite newer. */
function hangUp(): void {
  clearTimeout(timer);
  knocking?.abort();
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
  online.value = false;
}

function redial(): void {
  hangUp();
  // The jitter keeps a room of phones from returning to a restarted server in step.
  after(Math.min(LONGEST_PAUSE_MS, 200 * 1.6 ** failures++) * (0.6 + 0.4 * Math.random()), knock);
}

/** Firefox delays a socket by up to a minute after failed ones, so none is tried until the server answers. */
function knock(): void {
  hangUp();
  knocking = new AbortController();
  const { signal } = knocking;
  apiResponse("GET /healthz", { signal }).then(
    () => signal.aborted || dial(),
    () => signal.aborted || redial(),
  );
  after(FIRST_FRAME_MS, redial);
}

function receive(frame: ServerFrame): void {
  after(SILENCE_MS, redial);
  if ("now" in frame) setServerTime(frame.now);
  if ("patch" in frame) applyUpdate(frame);
  else if (frame.type === "claims") claims.value = frame.claims;
  else if (frame.type === "full") {
    applyFull(frame);
    failures = 0;
    online.value = true;
  }
}

function dial(): void {
  hangUp();
  socket = openSocket(tablePath(seat.table, "/socket"));
  socket.onopen = () => say({ token: seat.token, after: entries.peek().at(-1)?.id ?? null, patches: true });
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = ({ code }) => {
    ended.value = FINAL_CLOSES[code] ?? null;
    if (ended.value) hangUp();
    else redial();
  };
  after(FIRST_FRAME_MS, redial);
}

/** A phone that wakes may hold a socket that died in its sleep. */
function wake(): void {
  if (document.hidden || ended.value) return;
  if (!socket) knock();
  else if (online.value) {
    say({ type: "ping" });
    after(ANSWER_MS, redial);
  }
}

export function connect(key: Key): void {
  Object.assign(seat, key);
  for (const event of ["visibilitychange", "online", "pageshow"]) addEventListener(event, wake);
  // Loopback outlives the network, so being told "offline" is a reason to check rather than to give up.
  addEventListener("offline", redial);
  dial();
}
