// Every sound is made here from oscillators and noise.
import { BEAT, notesOn } from './music.ts';

/** A wave, or noise, that glides between two pitches in Hz: its length and delay are in seconds. */
type Note = [wave: OscillatorType | 'noise', from: number, to: number, length: number, volume: number, delay?: number];

/** So many semitones above middle C, in Hz. */
const pitch = (semitones: number): number => 261.63 * 2 ** (semitones / 12);
const tune = (semitones: number[], beat: number, length: number, volume: number): Note[] =>
  semitones.map((step, i) => ['triangle', pitch(step), pitch(step), length, volume, i * beat]);

const SOUNDS = {
  jump: [['triangle', 260, 560, 0.14, 0.2]],
  land: [
    ['sine', 150, 60, 0.1, 0.3],
    ['noise', 900, 300, 0.07, 0.15],
  ],
  bounce: [['sine', 130, 620, 0.28, 0.35]],
  grip: [['noise', 2400, 1500, 0.04, 0.2]],
  coin: tune([19, 24], 0.06, 0.25, 0.16),
  stomp: [
    ['square', 340, 90, 0.1, 0.1],
    ['triangle', 390, 780, 0.14, 0.2, 0.05],
  ],
  hurt: [
    ['sawtooth', 320, 60, 0.4, 0.12],
    ['noise', 1400, 200, 0.3, 0.35],
  ],
  checkpoint: tune([7, 12, 16], 0.08, 0.35, 0.18),
  win: tune([0, 4, 7, 12, 9, 12, 16], 0.1, 0.6, 0.2),
  key: tune([12, 19, 24, 28], 0.05, 0.3, 0.15),
  heart: tune([4, 9, 16], 0.09, 0.4, 0.2),
  ouch: [
    ['sawtooth', 420, 150, 0.18, 0.12],
    ['noise', 1600, 500, 0.1, 0.25],
  ],
  door: [
    ['noise', 260, 520, 0.4, 0.35],
    ['triangle', 90, 150, 0.4, 0.2],
  ],
  switch: [
    ['square', 520, 500, 0.03, 0.08],
    ['square', 330, 310, 0.05, 0.08, 0.05],
  ],
  kick: [['square', 180, 640, 0.08, 0.12]],
  crumble: [['noise', 500, 120, 0.4, 0.4]],
  splash: [
    ['noise', 2600, 500, 0.3, 0.3],
    ['sine', 300, 900, 0.1, 0.12, 0.03],
  ],
  dash: [['noise', 700, 3200, 0.16, 0.3]],
  room: tune([7, 2, 12], 0.07, 0.3, 0.14),
  stuck: tune([4, 2, -3], 0.2, 0.5, 0.15),
  scratch: [['noise', 3600, 2600, 0.07, 0.1]],
  dig: [['noise', 600, 250, 0.09, 0.3]],
  tick: [['triangle', 660, 620, 0.05, 0.1]],
  choose: tune([12, 19], 0.05, 0.14, 0.13),
} satisfies Record<string, Note[]>;
export type SoundName = keyof typeof SOUNDS;

/** A note swells for this many seconds, or it would click. */
const ATTACK = 0.006;
/** The same sound is not begun again within this many seconds. */
const REST = 0.06;
/** The music is well under the sounds. Each beat is set going this many seconds early, so a slow frame does not show. */
const MUSIC_VOLUME = 0.045;
const EARLY = 0.15;

export class Sound {
  muted = false;
  #audio: AudioContext | null = null;
  #noise: AudioBuffer | null = null;
  #beat = 0;
  #beatAt = 0;
  readonly #lastPlayed = new Map<SoundName, number>();

  constructor() {
    // A browser lets a page sound only from within a press.
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.wake(), true);
  }

  wake(): void {
    if (this.muted || typeof AudioContext === 'undefined') return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => {});
  }

  /** `semitones` raises it. */
  play(name: SoundName, semitones = 0): void {
    const audio = this.#audio;
    if (this.muted || audio?.state !== 'running') return;
    if (audio.currentTime < (this.#lastPlayed.get(name) ?? -REST) + REST) return;
    this.#lastPlayed.set(name, audio.currentTime);
    for (const note of SOUNDS[name] as Note[]) this.#sound(audio, note, pitch(semitones) / pitch(0));
  }

  /** The music goes on for as long as this is called on each frame. */
  hum(): void {
    const audio = this.#audio;
    if (this.muted || audio?.state !== 'running' || audio.currentTime < this.#beatAt - EARLY) return;
    const delay = Math.max(0, this.#beatAt - audio.currentTime);
    this.#beatAt = audio.currentTime + delay + BEAT;
    for (const note of notesOn(this.#beat++))
      this.#sound(audio, ['triangle', pitch(note), pitch(note), 3 * BEAT, MUSIC_VOLUME, delay], 1);
  }

  #sound(audio: AudioContext, [wave, from, to, length, volume, delay = 0]: Note, raise: number): void {
    const start = audio.currentTime + delay;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: this.#noiseFor(audio), loop: true })
        : new OscillatorNode(audio, { type: wave });
    const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' });
    if (voice !== source) source.connect(voice);
    voice.frequency.setValueAtTime(from * raise, start).exponentialRampToValueAtTime(to * raise, start + length);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK)
      .exponentialRampToValueAtTime(volume / 100, start + length);
    voice.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }

  #noiseFor(audio: AudioContext): AudioBuffer {
    if (!this.#noise) {
      this.#noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
      const samples = this.#noise.getChannelData(0);
      samples.set(samples.map(() => 2 * Math.random() - 1));
    }
    return this.#noise;
  }
}
