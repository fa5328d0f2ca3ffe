import { type ComponentChildren, type ComponentType, createContext, h } from "preact";
import { useContext } from "preact/hooks";
import type { CueBlock, LinkSpan, PictureSpan, QuoteBlock, RollSpan, TextSpan } from "../api";
import { Picture as UploadedPicture } from "../pictures/Picture";
import { capital, Icon } from "../ui";
import type { Block, Span } from "./shapes";
import "./blocks.css";

/** How the parts that can do something are drawn. The binder gives them controls; elsewhere they are only read. */
export interface Parts {
  Link: ComponentType<{ span: LinkSpan; children: ComponentChildren }>;
  Roll: ComponentType<{ span: RollSpan }>;
  Picture: ComponentType<{ span: PictureSpan }>;
  Quote: ComponentType<{ block: QuoteBlock }>;
  Cue: ComponentType<{ block: CueBlock }>;
}

export const PLAIN: Parts = {
  Link: ({ children }) => children,
  Roll: ({ span }) => span.text,
  Picture: ({ span }) =>
    span.picture && (
      <UploadedPicture id={span.picture} alt={span.text || span.name || undefined} width={span.width} />
    ),
  Quote: ({ block }) => (
    <blockquote>
      {block.speaker && <b>{block.speaker.name}:</b>}
      <Blocks blocks={block.blocks} />
    </blockquote>
  ),
  Cue: ({ block }) => (
    <p>
      {capital(block.cue)}: <Spans spans={block.spans} />
    </p>
  ),
};

export const PartsInUse = createContext(PLAIN);

const STYLE_TAGS = { bold: "b", italic: "i", struck: "s", code: "code" } as const;

const styled = ({ text, styles }: Pick<TextSpan, "text" | "styles">) =>
  styles.reduce<ComponentChildren>((inner, style) => h(STYLE_TAGS[style], null, inner), text);

function OneSpan({ span }: { span: Span }) {
  const { Link, Roll, Picture } = useContext(PartsInUse);
  switch (span.kind) {
    case "text":
      return styled(span);
    case "comment":
      return <span class="blocks-comment">{span.text}</span>;
    case "url":
      return (
        <a href={span.url} target="_blank" rel="noreferrer">
          {styled(span)}
        </a>
      );
    case "link":
      return <Link span={span}>{styled(span)}</Link>;
    case "roll":
      return <Roll span={span} />;
    case "picture":
      return <Picture span={span} />;
  }
}

export function Spans({ spans }: { spans: Span[] }) {
  return spans.map((span, index) => <OneSpan key={index} span={span} />);
}

function Cells({ tag, row, align }: { tag: "th" | "td"; row: Span[][]; align: string[] }) {
  return (
    <tr>
      {row.map((spans, index) => h(tag, { style: { textAlign: align[index] } }, <Spans spans={spans} />))}
    </tr>
  );
}

function OneBlock({ block }: { block: Block }) {
  const { Quote, Cue } = useContext(PartsInUse);
  switch (block.kind) {
    case "paragraph":
      return (
        <p>
          <Spans spans={block.spans} />
        </p>
      );
    case "heading":
      // The page's title is the h2.
      return h(block.level < 3 ? "h3" : "h4", { "data-anchor": block.anchor }, <Spans spans={block.spans} />);
    case "code":
      return (
        <pre class="screen mono">
          <Spans spans={block.spans} />
        </pre>
      );
    case "rule":
      return <hr />;
    case "list": {
      const items = block.items.map((blocks, index) => (
        <li key={index}>
          <Blocks blocks={blocks} />
        </li>
      ));
      return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case "table": {
      const [head = [], ...rows] = block.rows;
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <div class="blocks-table" tabIndex={0}>
          <table>
            <thead>
              <Cells tag="th" row={head} align={block.align} />
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <Cells key={index} tag="td" row={row} align={block.align} />
              ))}
            </tbody>
          </table>
        </div>
      );
    }
    case "quote":
      return <Quote block={block} />;
    case "callout":
      return (
        <div class="blocks-callout" data-style={block.style}>
          <p class="blocks-callout-title">
            <Icon name={block.style === "secret" ? "lock" : block.style === "warning" ? "warning" : "pen"} />{" "}
            {block.title.length ? <Spans spans={block.title} /> : capital(block.style)}
          </p>
          <Blocks blocks={block.blocks} />
        </div>
      );
    case "cue":
      return <Cue block={block} />;
  }
}

/** Draws a page's tree, in the size and colour of whatever holds it. No text ever becomes HTML. */
export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <div class="blocks">
      {blocks.map((block, index) => (
        <OneBlock key={index} block={block} />
      ))}
    </div>
  );
}
