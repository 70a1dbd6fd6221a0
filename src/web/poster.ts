// The title is one picture, with the game's name across it, so the camera shows its whole width.
import { wantsCalm } from './shell/dom.ts';
import type { Shell } from './shell/shell.ts';
import type { Stage } from './shell/stage.ts';

/** A wide window may crop the picture's height to this share, which still holds the flag. */
const LEAST_HEIGHT = 0.88;
/** Below this zoom the hero is too small to steer, so the camera closes in when it first moves. */
const LEAST_ZOOM = 0.55;
/** The seconds in which the zoom goes two thirds of the way, and how near to its end it stops. */
const LAG = 0.25;
const NEAR = 0.004;

export function showTitleWhole(shell: Shell): void {
  let isTitle = false;
  const update = (seconds: number): void => {
    const { stage, place } = shell;
    if (stage && (isTitle || place === 'title'))
      stage.view.camera.zoom = place === 'title' ? zoomFor(stage, wantsCalm() ? Infinity : seconds) : null;
    isTitle = place === 'title';
  };
  shell.on('level', () => update(Infinity));
  shell.on('draw', (_, seconds) => update(seconds));
}

function zoomFor({ view: { camera, canvas }, level, seconds: played }: Stage, seconds: number): number {
  const tall = canvas.clientHeight / level.height;
  const whole = Math.min(canvas.clientWidth / level.width, tall / LEAST_HEIGHT);
  if (played === 0 || whole >= LEAST_ZOOM) return whole;
  const wanted = Math.max(tall, LEAST_ZOOM);
  const left = (camera.scale - wanted) * Math.exp(-seconds / LAG);
  return Math.abs(left) < NEAR ? wanted : wanted + left;
}
