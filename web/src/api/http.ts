/** A refusal from the server, or with status 0 no answer at all. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** A blob goes as it is, and anything else as JSON. With a body, the method is POST. */
  body?: unknown;
  token?: string;
  /** A secret by which the server knows a retry. */
  key?: string;
  signal?: AbortSignal;
}

/** `path` is relative to the page, as in "api/tables". Rejects with an ApiError whose message is fit to show. */
export async function request(
  path: string,
  { method, body, token, key, signal }: Call = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  if (body !== undefined) headers["Content-Type"] = isJson ? "application/json" : "application/octet-stream";
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: isJson ? JSON.stringify(body) : body,
    headers,
    signal,
  }).catch(() => {
    throw new ApiError("The table isn't answering. Check that its computer is on, and on your network.", 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(refusal.error ?? `The server answered with error ${response.status}.`, response.status);
}

export async function json<T>(path: string, call?: Call): Promise<T> {
  const response = await request(path, call);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const tablePath = (table: string, rest = "") => `api/tables/${encodeURIComponent(table)}${rest}`;

/** crypto.randomUUID is missing on a plain-http address. */
export const randomId = (words = 4) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (word) => word.toString(36)).join("");
