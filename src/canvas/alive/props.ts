// How the drawn things that are not creatures show what they are doing, wherever their artist has not drawn that.
import type { Actor } from '../../game/types.ts';
import type { Picture } from '../../terrain/pixels.ts';
import { type Figure, pivotAt, pointOn } from './figure.ts';

interface Cue {
  state: Actor['state'];
  /** For what only flutters. It is 0 for those who ask for less motion. */
  time: number;
  /** The seconds since its pose last changed. */
  since: number;
  /** Whether the artist has shown the pose that is called for. */
  isShown: boolean;
}

/** An open door is rolled up to this share of its length, and a switch that is down is this share of its height. */
const DOOR_STUB = 0.1;
const SWITCH_DOWN = 0.4;
/** A platform that gives way falls at this many px/s², and is gone in so many seconds. */
const FALL = 900;
const FADE = 0.4;

const share = (value: unknown): number => Math.max(0, Math.min(1, Number(value) || 0));
/** A wobble that dies away. */
const twang = (seconds: number): number => (seconds < 1 ? Math.exp(-seconds / 0.14) * Math.sin(26 * seconds) : 0);

/** Things in a row bob as a wave. Returns the phase. */
function hover(figure: Figure, { time }: Cue): number {
  const phase = time && 2.5 * time + figure.x / 60;
  pivotAt(figure, pointOn(figure.marker, 0.5, 0.5));
  figure.y += 2 * Math.sin(phase);
  return phase;
}

function squash(figure: Figure, height: number): void {
  pivotAt(figure, pointOn(figure.marker, 0.5, 1));
  figure.scaleY = height;
  figure.scaleX = 1 + 0.3 * (1 - height);
}

/** By the actor's word. Each is given a figure that is turned and placed as its thing is. */
export const PROP_MOTIONS: Record<string, (figure: Figure, cue: Cue) => void> = {
  coin(figure, cue) {
    if (!cue.isShown) figure.scaleX = 0.85 + 0.15 * Math.cos(2 * hover(figure, cue));
  },
  key(figure, cue) {
    if (!cue.isShown) figure.angle = 0.15 * Math.sin(0.8 * hover(figure, cue));
  },
  heart(figure, cue) {
    if (!cue.isShown) figure.scaleX = figure.scaleY = 1 + 0.1 * Math.max(0, Math.sin(2 * hover(figure, cue))) ** 3;
  },
  checkpoint(figure, { state, since, time, isShown }) {
    const isReached = state.pose === 'reached';
    if (isReached && time) squash(figure, 1 + 0.35 * twang(since));
    if (!isReached && !isShown && !figure.marker.poses?.reached) figure.alpha = 0.55;
  },
  spring(figure, { state, isShown }) {
    const left = share(state.squash);
    // It is flat as it throws, overshoots, and settles.
    if (!isShown) squash(figure, 1 - 0.55 * left * Math.cos(3 * Math.PI * (1 - left)));
  },
  switch(figure, { state, isShown }) {
    if (state.down && !isShown) squash(figure, SWITCH_DOWN);
  },
  door(figure, { state }) {
    const { marker } = figure;
    const openness = share(state.openness);
    const frames = marker.poses?.open?.length ?? 0;
    if (frames > 0) {
      if (openness > 0) Object.assign(figure, { pose: 'open', frame: Math.ceil(openness * frames) - 1 });
      return;
    }
    const { width, height } = marker.picture as Picture;
    pivotAt(figure, pointOn(marker, 0, 0));
    figure[width > height ? 'scaleX' : 'scaleY'] = 1 - (1 - DOOR_STUB) * openness * openness * (3 - 2 * openness);
  },
  platform(figure, { state, time, since, isShown }) {
    if (isShown) return;
    if (state.hidden) {
      pivotAt(figure, pointOn(figure.marker, 0.5, 0.5));
      figure.alpha = Math.max(0, 1 - since / FADE);
      if (time && since < FADE)
        Object.assign(figure, { y: figure.y + (FALL / 2) * since * since, angle: figure.angle + 0.5 * since });
    } else if (share(state.crumble) > 0) {
      figure.x += 1.5 * Math.sin(70 * time);
      figure.y += Math.sin(53 * time);
      if (!time) figure.alpha = 0.7;
    }
  },
  water(figure, { time, isShown }) {
    if (isShown) return;
    pivotAt(figure, pointOn(figure.marker, 0.5, 1));
    figure.scaleY = 1 + (1.2 * Math.sin(2 * time)) / (figure.marker.picture as Picture).height;
  },
  wind(figure, { time, isShown }) {
    if (!isShown) figure.alpha = 0.85 + 0.15 * Math.cos(4 * time);
  },
  sign(figure, { state, time, since }) {
    if (state.near && time) squash(figure, 1 + 0.12 * twang(since));
  },
};

/** The pose that a word's state calls for, when it has no `pose` of its own. */
export function poseOfState({ hidden, crumble, near, squash }: Actor['state'], word: string): string {
  if (word === 'platform') return hidden ? 'gone' : share(crumble) > 0 ? 'shake' : 'idle';
  if (word === 'spring') return share(squash) > 0 ? 'jump' : 'idle';
  return word === 'sign' && near ? 'near' : 'idle';
}
