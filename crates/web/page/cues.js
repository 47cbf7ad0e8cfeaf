// Quiet sounds, and confetti for a win.

import { byId } from "./dom.js";

/** In hertz, one after another. @type {Record<Cue, number[]>} */
const TUNES = { Move: [440], Win: [523, 659, 784, 1047], Loss: [392, 330, 262], End: [440, 440] };
const NOTE_SECONDS = 0.11;
const CONFETTI = 44;

export class Cues {
  /** @type {AudioContext | undefined} */
  #audio;
  #last = "";

  /** @param {View} view */
  show({ cue, board, has_sound }) {
    const now = `${cue} ${board.moves_played}`;
    if (now === this.#last) return;
    this.#last = now;
    byId("confetti").replaceChildren(...(cue === "Win" ? Array.from({ length: CONFETTI }, scrap) : []));
    // X and O each have their own note.
    if (cue && has_sound) this.#play(TUNES[cue].map((pitch) => (cue === "Move" && board.moves_played % 2 ? pitch * 1.25 : pitch)));
  }

  /** @param {number[]} tune */
  #play(tune) {
    // A browser stays silent until the page has been touched, and would then play all it had held back.
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    const audio = (this.#audio ??= new AudioContext());
    audio.resume().catch(() => {});
    tune.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.06, start + 0.008);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + 2 * NOTE_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2 * NOTE_SECONDS);
    });
  }
}

function scrap() {
  const piece = document.createElement("i");
  for (const name of ["--across", "--up", "--spin"]) piece.style.setProperty(name, Math.random().toFixed(2));
  return piece;
}
