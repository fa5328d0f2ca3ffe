import { useEffect, useState } from "preact/hooks";
import { type Ending, isWatcher, online } from "../../api";
import { Button, download, listed } from "../../ui";
import { crew, story } from "../current";
import { drawLogPicture, HEIGHT, WIDTH } from "./drawing";
import "./keepsake.css";

/** Closing the device's share sheet is no failure. */
const share = (files: File[]) =>
  navigator.share({ files }).catch((failure: DOMException) => {
    if (failure.name !== "AbortError") throw failure;
  });

/** The captain's log as a picture, to save or share. */
export function LogPicture({ ending, verdict }: { ending: Ending; verdict: string }) {
  const { billing, journal } = story();
  const members = crew();
  const [picture, setPicture] = useState<{ file: File; address: string } | "failed">();
  const likenesses = JSON.stringify(members.map(({ name, state, picture }) => [name, state, picture]));
  useEffect(() => {
    let wanted = true;
    let address = "";
    drawLogPicture({ billing, ending, verdict, crew: members, journal }).then(
      (blob) => {
        if (!wanted) return;
        address = URL.createObjectURL(blob);
        setPicture({ file: new File([blob], "Captain's log.png", { type: blob.type }), address });
      },
      () => wanted && setPicture("failed"),
    );
    return () => {
      wanted = false;
      URL.revokeObjectURL(address);
    };
  }, [ending, likenesses, online.value]);

  if (picture === "failed") return <p class="notice red">The picture of the log couldn't be drawn.</p>;
  if (!picture) return <p class="keepsake-picture pen">Finding a pen that works…</p>;
  const { file, address } = picture;
  const names = members.map(({ name, state }) => (state === "dead" ? `${name} (dead)` : name));
  const alt = [
    `A page of the captain's log, with the faces of ${listed(names)}.`,
    ending.best && `Best moment: ${ending.best}`,
    ending.worst && `Worst moment: ${ending.worst}`,
  ];
  return (
    <>
      <img
        class="keepsake-picture"
        src={address}
        width={WIDTH}
        height={HEIGHT}
        alt={alt.filter(Boolean).join(" ")}
      />
      {!isWatcher.value && (
        <div class="row wrap keepsake-keys">
          <Button icon="picture" onClick={() => download(`Captain's log, ${billing.ship}.png`, file)}>
            Save the picture
          </Button>
          {navigator.canShare?.({ files: [file] }) && (
            <Button kind="good" icon="send" onClick={() => share([file])}>
              Share
            </Button>
          )}
        </div>
      )}
    </>
  );
}
