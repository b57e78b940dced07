// Every sound is a few sine waves that die away, as a struck piece of wood does.
import { preferences } from './preferences.ts';

type Note = [hertz: number, startSeconds: number, lengthSeconds: number, volume: number];

const SOUNDS = {
  peg: [
    [880, 0, 0.05, 0.07],
    [1750, 0, 0.02, 0.03],
  ],
  knock: [
    [330, 0, 0.09, 0.12],
    [790, 0, 0.04, 0.05],
  ],
  disc: [
    [260, 0.19, 0.1, 0.14],
    [720, 0.19, 0.04, 0.05],
    [280, 0.33, 0.06, 0.05],
  ],
  card: [
    [190, 0, 0.06, 0.1],
    [1250, 0, 0.02, 0.025],
  ],
  slide: [[220, 0, 0.07, 0.06]],
  chime: [
    [587, 0.04, 0.16, 0.05],
    [880, 0.07, 0.18, 0.03],
  ],
  refuse: [
    [165, 0, 0.09, 0.09],
    [147, 0.09, 0.12, 0.09],
  ],
  win: [
    [523, 0.3, 0.4, 0.07],
    [659, 0.42, 0.4, 0.07],
    [784, 0.54, 0.4, 0.07],
    [1047, 0.66, 0.9, 0.07],
  ],
  end: [
    [392, 0.3, 0.35, 0.06],
    [330, 0.5, 0.6, 0.06],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

let context: AudioContext | undefined;
/** Only the latest, or all that was missed during an interruption would sound at once. */
let waiting: Sound | undefined;

function strike(audio: AudioContext, [frequency, start, length, volume]: Note): void {
  const time = audio.currentTime + start;
  const wave = new OscillatorNode(audio, { frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, time)
    .linearRampToValueAtTime(volume, time + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, time + length);
  wave.connect(envelope).connect(audio.destination);
  wave.start(time);
  wave.stop(time + length);
}

/** Opening the audio device holds up the page for a moment, which is better spent before a game than in it. */
export function prepareSound(): AudioContext | undefined {
  if (!preferences.get().sound) return undefined;
  context ??= new AudioContext();
  return context;
}

function playWaiting(audio: AudioContext): void {
  for (const note of waiting ? SOUNDS[waiting] : []) strike(audio, note);
  waiting = undefined;
}

export function playSound(sound: Sound): void {
  const audio = prepareSound();
  // Until the first tap a browser holds sounds back, and would then play them all at once.
  if (!audio || navigator.userActivation?.hasBeenActive === false) return;
  waiting = sound;
  const play = () => playWaiting(audio);
  if (audio.state === 'running') play();
  // Besides `suspended`, iOS has `interrupted`, after a call or a locked screen.
  else audio.resume().then(play, () => {});
}
