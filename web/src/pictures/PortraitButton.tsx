import { type Card, send } from "../api";
import { edition } from "../table/edition";
import { Button } from "../ui";
import { uploadPicture } from "./uploading";

/** A card, or someone in the roster with the picture that they have. */
type Sitter = { card: Card } | { person: string; picture: string | null };

function setPortrait(sitter: Sitter, picture: string | null) {
  if (!("card" in sitter)) return send({ do: "set_person_portrait", person: sitter.person, picture });
  const person = sitter.card.backstage?.person;
  return send(
    person
      ? { do: "set_person_portrait", person, picture }
      : { do: "set_portrait", who: sitter.card.id, picture },
  );
}

export function PortraitButton(sitter: Sitter) {
  if (edition.site) return null;
  const { picture } = "card" in sitter ? sitter.card : sitter;
  const choose = async () => {
    const chosen = await uploadPicture({ portrait: true });
    if (chosen) await setPortrait(sitter, chosen);
  };
  return (
    <span class="row tight">
      <Button kind="quiet" icon="picture" onClick={choose}>
        {picture ? "Change portrait" : "Upload a portrait"}
      </Button>
      {picture && (
        <Button
          kind="quiet"
          icon="bin"
          label="Use the drawn face"
          onClick={() => setPortrait(sitter, null)}
        />
      )}
    </span>
  );
}
