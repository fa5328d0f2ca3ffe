import type { ComponentChildren } from "preact";
import type { Link } from "../api";
import { Button, copy, openSheet, Select, Sheet, stored } from "../ui";
import "./seats.css";

const FLAG = /(--[\w-]+)/;

/** Which of the host's addresses the phones can reach. One choice holds for every link. */
const chosenAddress = stored("address", "");

/** A link as a QR code and as text, with the server's advice where phones can't reach it. */
export function LinkCard({ link, children }: { link: Link; children?: ComponentChildren }) {
  const { networks } = link;
  const chosen = networks.find(({ address }) => address === chosenAddress.value) ?? networks[0];
  const shown = chosen ?? link;
  return (
    <div class="link-card">
      <img class="qr" src={shown.qr} alt="QR code of the link" />
      <div class="stack">
        {link.advice && (
          <p class="notice small advice">
            {link.advice
              .split(FLAG)
              .map((text, index) => (index % 2 ? <code key={index}>{text}</code> : text))}
          </p>
        )}
        <code class="link-text small">{shown.link}</code>
        {chosen && (
          <Select
            label="Network"
            hint="If phones can't open the link, try another."
            value={chosen.address}
            options={networks.map(({ network, address }) => [address, `${network}: ${address}`])}
            onChange={(address) => (chosenAddress.value = address)}
          />
        )}
        <div class="row wrap">
          <Button icon="copy" onClick={() => copy(shown.link)}>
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
