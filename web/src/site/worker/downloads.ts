/** The engine's files: from the browser's cache, or else from the site and into the cache. */
import type { Download, Start } from "../messages";

const NO_NETWORK = "Part of the game hasn't been downloaded yet. Go online, and reload the page.";
const fromNetwork = fetch.bind(globalThis);

export class Downloads {
  private cache: Promise<Cache | undefined>;

  constructor(private start: Start) {
    // There is none on a plain-http address, or in some private windows.
    this.cache = Promise.resolve(globalThis.caches?.open(start.cache)).catch(() => undefined);
  }

  url(address: string): string {
    return new URL(address, this.start.home).href;
  }

  async kept(address: string): Promise<Response | undefined> {
    return (await this.cache)?.match(this.url(address), { ignoreVary: true }).catch(() => undefined);
  }

  /** A full disk only means that it is fetched or made again. */
  async keep(address: string, body: BodyInit, type = "application/octet-stream"): Promise<void> {
    const response = new Response(body, { headers: { "Content-Type": type } });
    await (await this.cache)?.put(this.url(address), response).catch(() => {});
  }

  /** Whatever the query after the address. */
  async forget(address: string): Promise<void> {
    await (await this.cache)?.delete(this.url(address), { ignoreSearch: true }).catch(() => {});
  }

  /** `onBytes` hears the size of each piece that arrives from the network. */
  async get({ address, size }: Download, onBytes = (_: number) => {}): Promise<Blob> {
    const kept = await this.kept(address);
    if (kept) return kept.blob();
    const pieces: BlobPart[] = [];
    try {
      const reader = (await fromNetwork(this.url(address))).body?.getReader();
      for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
        pieces.push(piece.value);
        onBytes(piece.value.length);
      }
    } catch {} // it is then too short
    const file = new Blob(pieces);
    if (file.size !== size) throw new Error(NO_NETWORK);
    void this.keep(address, file, address.endsWith(".js") ? "text/javascript" : undefined);
    return file;
  }
}

export const gunzipped = (file: Blob, headers?: HeadersInit) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), { headers });
