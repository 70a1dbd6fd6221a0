import { checkFunction } from '../errors.ts';

/** Calls `frame` before each repaint, with the seconds since the last. Returns a function that stops it. */
export function animate(frame: (seconds: number) => void): () => void {
  checkFunction('frame', frame);
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const seconds = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    frame(seconds);
  });
  return () => cancelAnimationFrame(request);
}
