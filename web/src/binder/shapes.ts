import type { OpenPage, ParagraphBlock } from "../api";

export type Block = OpenPage["blocks"][number];
export type Span = ParagraphBlock["spans"][number];
