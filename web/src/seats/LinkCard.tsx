import type { ComponentChildren } from "preact";
import type { Link } from "../api";
import { Button, copy, openSheet, Sheet } from "../ui";
import "./seats.css";

const FLAG = /(--[\w-]+)/;

/** A link as a QR code and as text, with the server's advice where phones can't reach it. */
export function LinkCard({ link, children }: { link: Link; children?: ComponentChildren }) {
  return (
    <div class="link-card">
      <img class="qr" src={link.qr} alt="QR code of the link" />
      <div class="stack">
        {link.advice && (
          <p class="notice small advice">
            {link.advice
              .split(FLAG)
              .map((text, index) => (index % 2 ? <code key={index}>{text}</code> : text))}
          </p>
        )}
        <code class="link-text small">{link.link}</code>
        <div class="row wrap">
          <Button icon="copy" onClick={() => copy(link.link)}>
            Copy link
          </Button>
          {children}
        </div>
      </div>
    </div>
  );
}

export function showLink(title: string, explanation: string, link: Link): void {
  openSheet((close) => (
    <Sheet title={title} onClose={close}>
      <p>{explanation}</p>
      <LinkCard link={link}>
        <a class="button" href={link.link} target="_blank" rel="noreferrer">
          Open in a new tab
        </a>
      </LinkCard>
    </Sheet>
  ));
}
