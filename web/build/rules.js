import { readFileSync } from "node:fs";
import { marked } from "marked";

const RULE_ID = /\b[CRDAH]\d{1,2}\b/g;

const html = (markdown) =>
  marked
    .parse(markdown)
    .replaceAll("<p><strong>Ruling:", '<p class="notice amber"><strong>Ruling:')
    .replaceAll("<p><strong>House rule", '<p class="notice teal"><strong>House rule')
    .replace(RULE_ID, '<button type="button" class="rule-link" aria-label="Rule $&" value="$&">$&</button>');

const headed = (text) => [text.slice(0, text.indexOf("\n")), text.slice(text.indexOf("\n"))];

const passage = (heading, text) => ({ html: html(text), words: `${heading} ${text}`.toLowerCase() });

function chapter([title, body]) {
  const [opening, ...rules] = body.split(/^### /m);
  return {
    title,
    opening: opening.trim() ? passage(title, opening) : null,
    rules: rules.map(headed).map(([heading, text]) => ({
      id: heading.split(" ")[0],
      title: heading.replace(/^\S+ /, ""),
      ...passage(heading, text),
    })),
  };
}

function rulebook(markdown) {
  const [preface, ...chapters] = markdown.replaceAll("\r\n", "\n").split(/^## /m);
  return { preface: html(headed(preface)[1]), chapters: chapters.map(headed).map(chapter) };
}

/** Importing docs/rules.md gives the address of that page as JSON, a rule at a time. */
export function rules() {
  return {
    name: "rules",
    load(id) {
      if (!id.endsWith("/docs/rules.md")) return null;
      const source = JSON.stringify(rulebook(readFileSync(id, "utf8")));
      if (this.environment.mode === "dev") return `export default "data:,${encodeURIComponent(source)}"`;
      const file = this.emitFile({ type: "asset", name: "rules.json", source });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  };
}
