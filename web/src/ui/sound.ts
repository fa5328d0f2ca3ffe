import { computed, signal } from "@preact/signals";
import { stored } from "./stored";

export const muted = stored("muted", false);

/** Start and length in seconds, pitch in hertz, and the pitch it slides to. */
type Note = [start: number, length: number, pitch: number, slideTo?: number];

// biome-ignore format: one tune a line
const TUNES = {
  dice: ["square", [[0, 0.03, 310], [0.09, 0.03, 240], [0.2, 0.03, 350], [0.34, 0.03, 210], [0.44, 0.04, 270]]],
  fanfare: ["sawtooth", [[0, 0.2, 196], [0.26, 0.2, 185], [0.55, 1.1, 262], [0.55, 1.1, 311], [0.55, 1.1, 131]]],
  booboo: ["sawtooth", [[0, 0.25, 233, 220], [0.3, 0.25, 220, 208], [0.6, 0.7, 208, 140]]],
  biscuit: ["triangle", [[0, 0.1, 659], [0.09, 0.1, 831], [0.18, 0.1, 988], [0.27, 0.45, 1319]]],
  death: ["sine", [[0, 0.1, 880], [0.45, 0.1, 880], [1, 1.4, 880]]],
  turn: ["triangle", [[0, 0.14, 523], [0.14, 0.3, 784]]],
  hit: ["square", [[0, 0.18, 150, 45]]],
  ping: ["sine", [[0, 0.3, 1047]]],
} satisfies Record<string, [OscillatorType, Note[]]>;

/** Whether a sound would be heard: a screen that nobody has touched is silent. */
export const audible = computed(() => woken.value && !muted.value);
const woken = signal(false);
let audio: AudioContext | undefined;

// Browsers allow sound only once something has been pressed.
addEventListener("click", () => {
  if (muted.value) return;
  audio ??= new AudioContext();
  woken.value = true;
  if (audio.state !== "running") audio.resume();
});

export function playSound(tune: keyof typeof TUNES): void {
  if (muted.peek() || audio?.state !== "running") return;
  const [type, notes]: [OscillatorType, Note[]] = TUNES[tune];
  for (const [offset, length, frequency, slideTo = frequency] of notes) {
    const start = audio.currentTime + offset;
    const voice = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio, { gain: 0.07 });
    voice.frequency.setValueAtTime(frequency, start).linearRampToValueAtTime(slideTo, start + length);
    volume.gain.setValueAtTime(0.07, start + length * 0.6).linearRampToValueAtTime(0, start + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
