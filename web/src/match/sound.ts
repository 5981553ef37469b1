/** The optional sounds, made on the spot so that there is nothing to download. */

import { settings } from "../state/settings.ts";

const TUNES = { move: [330], turn: [587, 880], end: [523, 659, 784, 1047] };

let context: AudioContext | undefined;

/** Safari lets a page sound only if it asked during a gesture, and asks again after a pause. */
function unlock(): void {
  if (!settings.peek().sound) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock);

export function chime(tune: keyof typeof TUNES): void {
  if (!settings.peek().sound) return;
  context ??= new AudioContext();
  // Browsers keep a page silent until it has been touched, and would then play all that was held back.
  if (context.state === "suspended" && navigator.userActivation?.hasBeenActive === false) return;
  context.resume();
  for (const [i, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + i * 0.09;
    const end = start + (tune === "move" ? 0.08 : 0.35);
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
