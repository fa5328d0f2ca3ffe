import type { PictureSpan } from "../../api";
import { ShowButton } from "../../stage/open";
import { Icon } from "../../ui";
import { PLAIN } from "../Blocks";

export function PagePicture({ span }: { span: PictureSpan }) {
  if (!span.picture)
    return (
      <span class="toned red small">
        <Icon name="picture" /> The binder has no picture called “{span.name}”.
      </span>
    );
  return (
    <span class="binder-picture">
      <PLAIN.Picture span={span} />
      <ShowButton picture={span.picture} />
    </span>
  );
}
