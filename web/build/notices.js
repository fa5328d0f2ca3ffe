import { readdirSync, readFileSync } from "node:fs";

const inWeb = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(inWeb(path), "utf8");

/** Writes licences.txt: the notice of every package whose code or font is in the bundle. */
export function notices() {
  return {
    name: "notices",
    generateBundle() {
      const { packages } = JSON.parse(read("package-lock.json"));
      const source = Object.entries(packages)
        .filter(([path, about]) => path && !about.dev && !about.optional)
        .map(([path, about]) => {
          const name = path.replace("node_modules/", "");
          const licence = readdirSync(inWeb(path)).find((file) => /^licen[cs]e/i.test(file));
          return `${name} ${about.version} (${about.license})\n\n${read(`${path}/${licence}`)}`;
        })
        .join(`\n${"-".repeat(72)}\n\n`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
