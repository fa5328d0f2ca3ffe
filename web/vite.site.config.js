// Builds the site. scripts/site/building.py runs it, with a folder that holds the engine's part.
import { join } from "node:path";
import { mergeConfig } from "vite";
import { site } from "./build/site.js";
import client from "./vite.config.js";

const parts = process.env.DRIFT_SITE_PARTS;

export default mergeConfig(client, {
  plugins: [site(parts)],
  publicDir: join(parts, "public"),
  worker: { format: "es" },
  build: { outDir: join(parts, "built") },
});
