import { Icon } from "../ui";
import { usePicture } from "./fetching";
import "./picture.css";

/** An uploaded picture, no wider than whatever holds it. */
export function Picture({
  id,
  alt = "A picture",
  width,
}: {
  id: string;
  alt?: string;
  width?: number | null;
}) {
  const address = usePicture(id);
  if (address) return <img class="picture" src={address} alt={alt} width={width ?? undefined} />;
  return (
    <span class="picture picture-absent dim">
      <Icon name="picture" /> {address === null && "This picture didn't load."}
    </span>
  );
}

/** It fills its parent, whole, over a blur of itself. */
export function FramedPicture({ id, alt }: { id: string; alt?: string }) {
  const address = usePicture(id);
  return (
    <span class="picture-frame">
      {address && <img class="picture-glow" src={address} alt="" />}
      <Picture id={id} alt={alt} />
    </span>
  );
}
