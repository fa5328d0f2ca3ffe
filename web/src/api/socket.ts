import { signal } from "@preact/signals";
import { apiResponse, seat, tablePath } from "./http";
import type { Key } from "./keyring";
import {
  applyFull,
  applyUpdate,
  claims,
  entries,
  loaded,
  me,
  online,
  presence,
  setServerTime,
} from "./store";
import { openSocket } from "./transport";
import type { ClientFrame, ServerFrame } from "./types";

const SILENCE_MS = 35_000;
const ANSWER_MS = 5_000;
const FIRST_FRAME_MS = 15_000;
const LONGEST_PAUSE_MS = 4_000;
const TYPING_MS = 3_000;
const FINAL_CLOSES: Record<number, "unseated" | "deleted"> = { 4401: "unseated", 4404: "deleted" };

/** Why this seat has ended, once the server has said so. */
export const ended = signal<"unseated" | "deleted" | null>(null);

/** Counts the beats and full frames. After either, the screen is as new as the table was when it was sent. */
export const heartbeats = signal(0);

let socket: ReturnType<typeof openSocket> | undefined;
let probing: AbortController | undefined;
let timer: number | undefined;
let failures = 0;

function after(delay: number, action: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

const say = (frame: ClientFrame) => socket?.send(JSON.stringify(frame));

let typedAt = 0;

/** Call it at each key. The server believes it for six seconds. */
export function showTyping(typing: boolean): void {
  if (!online.peek() || (typing ? Date.now() < typedAt + TYPING_MS : !typedAt)) return;
  typedAt = typing ? Date.now() : 0;
  say({ type: "typing", typing });
}

/** Only the newest socket is listened to, so older state can never overwrite newer. */
function disconnect(): void {
  clearTimeout(timer);
  probing?.abort();
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
  online.value = false;
}

function reconnect(): void {
  disconnect();
  // The jitter keeps a room of phones from returning to a restarted server in step.
  after(Math.min(LONGEST_PAUSE_MS, 200 * 1.6 ** failures++) * (0.6 + 0.4 * Math.random()), probeServer);
}

/** Firefox delays a socket by up to a minute after failed ones, so none is tried until the server answers. */
function probeServer(): void {
  disconnect();
  probing = new AbortController();
  const { signal } = probing;
  apiResponse("GET /healthz", { signal }).then(
    () => signal.aborted || openConnection(),
    () => signal.aborted || reconnect(),
  );
  after(FIRST_FRAME_MS, reconnect);
}

/** A seat in a new role may know other things. Only a new page is sure to hold nothing from the old one. */
function startAfresh(): void {
  disconnect();
  location.reload();
}

function receive(frame: ServerFrame): void {
  after(SILENCE_MS, reconnect);
  if ("now" in frame) setServerTime(frame.now);
  if ("patch" in frame) applyUpdate(frame);
  else if (frame.type === "presence") presence.value = frame;
  else if (frame.type === "claims") claims.value = frame.claims;
  else if (frame.type === "full" && loaded.peek() && frame.view.me.role !== me.peek().role) startAfresh();
  else if (frame.type === "full") {
    applyFull(frame);
    failures = 0;
    online.value = true;
  }
  if ("now" in frame) heartbeats.value++;
}

function openConnection(): void {
  disconnect();
  socket = openSocket(tablePath(seat.table, "/socket"));
  socket.onopen = () =>
    say({ token: seat.token, after: entries.peek().at(-1)?.id ?? null, patches: true, presence: true });
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = ({ code }) => {
    ended.value = FINAL_CLOSES[code] ?? null;
    if (ended.value) disconnect();
    else reconnect();
  };
  after(FIRST_FRAME_MS, reconnect);
}

/** Opens another if this one has silently died. */
export function checkSocket(): void {
  if (!online.value) return;
  say({ type: "ping" });
  after(ANSWER_MS, reconnect);
}

/** A phone that wakes may hold a socket that died in its sleep. */
function wake(): void {
  if (document.hidden || ended.value) return;
  if (!socket) probeServer();
  else checkSocket();
}

export function connect(key: Key): void {
  Object.assign(seat, key);
  for (const event of ["visibilitychange", "online", "pageshow"]) addEventListener(event, wake);
  // A server on this machine still answers when the browser is offline, so try again at once.
  addEventListener("offline", reconnect);
  openConnection();
}
