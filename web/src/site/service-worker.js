// Keeps the site for use with no network. The build puts VERSION and FILES above this.
//
// Each version has a cache of its own, and is whole once that holds the page. Caches are searched oldest first, so
// a new version is unseen until updates.ts deletes the old one. Scripts and the engine's files are named by their
// contents, so a page can only ever get its own.

const PAGE = "index.html";
const NAMED_BY_CONTENTS = /^(assets|engine)\//;
const home = new URL("./", location.href).pathname;

const kept = (address) => caches.match(address, { ignoreVary: true, ignoreSearch: true });

async function fetched(address, init) {
  const response = await fetch(address, init);
  // Some hosts answer with the page for any file that they lack.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || (isPage && address !== PAGE)) throw new Error(`${address} is missing.`);
  return response;
}

async function keepAll() {
  const cache = await caches.open(`drift:${home}:${VERSION}`);
  const page = await (await fetched(PAGE, { cache: "reload" })).text();
  if (!page.includes(VERSION)) throw new Error("The site is being replaced.");
  const keep = async (file) => {
    if (await cache.match(file)) return;
    const lasting = NAMED_BY_CONTENTS.test(file);
    const earlier = lasting && (await kept(file));
    await cache.put(file, earlier || (await fetched(file, { cache: lasting ? "default" : "reload" })));
  };
  await Promise.all(FILES.map(keep));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const wanted = new URL(request.url).pathname === home ? PAGE : request.url;
  event.respondWith(kept(wanted).then((found) => found ?? fetch(request)));
});
