import { sendRequest } from "./transport";
import type { Routes } from "./types";

/** A page sits at one table for its whole life: leaving reloads it, so no module has anything to reset. */
export const seat = { table: "", token: "" };

/** A refusal from the server, or with status 0 no answer at all. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** No answer, or a proxy's word that it had none. Cloudflare's are from 520 to 530. */
export const wasCutOff = ({ status }: ApiError) => [0, 502, 504].includes(status) || status >= 520;

const NOT_ANSWERING = "The table isn't answering. Check your connection, and that its computer is on.";
const PAUSES_MS = [250, 1000, 2000];
/** Routes that do no harm when they are sent twice. */
const REPEATABLE = /^GET |^POST ~\/(preview|ideas|owner|watchers)$|^PUT ~\/lock$/;

/** A method and a path, as in "GET ~/offers". `~` stands for `/api/tables/{table}`. */
export type Route = keyof Routes;
export type Reply<R extends Route> = Routes[R]["reply"];

interface Options {
  /** By default, this page's table. */
  table?: string;
  /** By default, that of this page's seat. */
  token?: string;
  /** A secret by which the server knows a retry. */
  key?: string;
  signal?: AbortSignal;
}

/** The `path`, `query` and `body` that a route takes, and the options of any request. */
export type Call<R extends Route> = Omit<Routes[R], "reply"> & Options;
/** The call can be left out where the route needs nothing. */
export type CallArgument<R extends Route> =
  Record<never, never> extends Omit<Routes[R], "reply"> ? [call?: Call<R>] : [call: Call<R>];

export interface AnyCall extends Options {
  path?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
}

export const tablePath = (table: string, rest = "") => `api/tables/${encodeURIComponent(table)}${rest}`;

/** Relative to the page, so that the client works under a sub-path. */
export function addressOf(route: Route, { table = seat.table, path = {}, query = {} }: AnyCall): string {
  const [, pattern = ""] = route.split(" ");
  const rest = pattern.slice(1).replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(`${path[name]}`));
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, `${each}`]),
  );
  const address = pattern.startsWith("~") ? tablePath(table, rest) : rest;
  return pairs.length ? `${address}?${new URLSearchParams(pairs)}` : address;
}

export function headersOf({ token = seat.token, key, body }: AnyCall): Record<string, string> {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = body instanceof Blob ? "application/octet-stream" : "application/json";
  return headers;
}

/** Fetches any address. Rejects with an ApiError whose message is fit to show. */
export async function request(address: string, init: RequestInit = {}): Promise<Response> {
  const response = await sendRequest(address, init).catch(() => {
    throw new ApiError(NOT_ANSWERING, 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(refusal.error ?? `The server answered with error ${response.status}.`, response.status);
}

/** Calls a route that answers with a file. */
export function apiResponse<R extends Route>(route: R, ...given: CallArgument<R>): Promise<Response> {
  const call = (given[0] ?? {}) as AnyCall;
  return request(addressOf(route, call), {
    method: route.split(" ")[0],
    headers: headersOf(call),
    body: call.body instanceof Blob ? call.body : JSON.stringify(call.body),
    signal: call.signal,
  });
}

async function readJson(response: Response) {
  if (response.status === 204) return;
  return response.json().catch(() => {
    throw new ApiError(NOT_ANSWERING, 0);
  });
}

/** Calls a route that answers with JSON, or with nothing. Where that is harmless, it tries again after a cut. */
export async function api<R extends Route>(route: R, ...given: CallArgument<R>): Promise<Reply<R>> {
  for (const pause of REPEATABLE.test(route) ? PAUSES_MS : []) {
    try {
      return await readJson(await apiResponse(route, ...given));
    } catch (error) {
      if (given[0]?.signal?.aborted || !wasCutOff(error as ApiError)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return readJson(await apiResponse(route, ...given));
}

/** crypto.randomUUID is missing on a plain-http address. */
export const randomId = (words = 4) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (word) => word.toString(36)).join("");
