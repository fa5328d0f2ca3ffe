import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const inSite = (name) => fileURLToPath(new URL(`../src/site/${name}`, import.meta.url)).replaceAll("\\", "/");
const read = (...path) => readFileSync(join(...path), "utf8");

const BUILT = "virtual:built";
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";
const HEAD = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="version" content="THE_VERSION" />
    <meta name="description" content="Comic science-fiction stories to play alone or with friends. Unofficial." />
    <link rel="manifest" href="./manifest.json" />
    <link rel="apple-touch-icon" href="./icon-192.png" />
    <title>`;

/** Turns the client's build into the site's: another entry, another transport, and a service worker. */
export function site(parts) {
  return {
    name: "site",
    enforce: "pre",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("src/main.tsx", "src/site/main.tsx").replace("<title>", HEAD),
    },
    async resolveId(name, importer) {
      if (name === BUILT) return `\0${BUILT}`;
      const found = name.endsWith("/transport") && (await this.resolve(name, importer));
      return found?.id?.endsWith("/api/transport.ts") ? inSite("transport.ts") : null;
    },
    load: (id) => (id === `\0${BUILT}` ? `export default ${read(parts, "built.json")}` : null),
    writeBundle({ dir }) {
      appendFileSync(join(dir, "licences.txt"), read(parts, "notices.txt"));
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((each) => each.isFile())
        .map((each) => relative(dir, join(each.parentPath, each.name)).replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const version = hash.digest("hex").slice(0, 12);
      writeFileSync(join(dir, "index.html"), read(dir, "index.html").replace("THE_VERSION", version));
      // Every browser that runs the site takes the .woff2 of a font.
      const kept = files.filter((file) => !file.endsWith(".woff") && file !== "index.html");
      const given = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(kept, null, 1)};\n\n`;
      writeFileSync(join(dir, "service-worker.js"), given + read(inSite("service-worker.js")));
    },
  };
}
