import { capital, FACE_KINDS, type FaceKind, Portrait } from "../ui";
import "./people.css";

interface FacePickerProps {
  seed: number;
  face?: FaceKind | null;
  onChange: (face: FaceKind) => void;
}

export function FacePicker({ seed, face, onChange }: FacePickerProps) {
  return (
    <fieldset>
      <legend class="label">Face{face && `: ${face}`}</legend>
      <div class="people-faces">
        {FACE_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === face}
            aria-label={capital(kind)}
            title={capital(kind)}
            onClick={() => onChange(kind)}
          >
            <Portrait seed={seed} face={kind} side="bystander" size="100%" />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
