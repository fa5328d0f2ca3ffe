/**
 * A browser remembers a failed import until the page is reloaded. So a lazy part is first fetched into the cache,
 * which can be tried again. build/patient-imports.js makes the calls.
 */

const KEEP_TRYING_MS = 60_000;
const ATTEMPT_MS = 15_000;
const PAUSE_MS = 500;
const IMPORTED = /\b(?:from|import) ?"(\.\/[^"]+\.js)"/g;

const fetched = new Map([[import.meta.url, Promise.resolve("")]]);

async function textOf(address: string): Promise<string> {
  for (const giveUp = Date.now() + KEEP_TRYING_MS; Date.now() < giveUp; ) {
    try {
      // biome-ignore lint/style/noRestrictedGlobals: these files are the page's own, with or without a server
      const reply = await fetch(address, { signal: AbortSignal.timeout(ATTEMPT_MS) });
      if (reply.status < 500 && reply.status !== 429) return await reply.text();
    } catch {}
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  return "";
}

/** The file, and all that it imports. It never rejects: the import that follows says what is wrong. */
async function fetchFirst(file: string, seen = new Set<string>()): Promise<void> {
  const address = new URL(file, import.meta.url).href;
  if (seen.has(address)) return;
  seen.add(address);
  const text = fetched.get(address) ?? textOf(address);
  fetched.set(address, text);
  await Promise.all([...(await text).matchAll(IMPORTED)].map(([, next = ""]) => fetchFirst(next, seen)));
}

Object.assign(globalThis, { fetchFirst });
