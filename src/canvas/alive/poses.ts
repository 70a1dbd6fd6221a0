// Which of a marker's drawn poses to show, and which frame of it.
import type { Marker } from '../../level/level.ts';
import type { PoseFrame } from './figure.ts';

/** What is shown for a pose that is not drawn, in order of choice. After these comes `idle`. */
const STAND_INS: Record<string, string[]> = {
  run: ['walk'],
  jump: ['fall'],
  fall: ['jump'],
  wall: ['fall', 'jump'],
  dash: ['run', 'walk'],
  swim: ['run', 'walk'],
  climb: ['run', 'walk'],
  fly: ['run', 'walk'],
  win: ['happy'],
  down: ['on'],
  reached: ['on'],
};

/** These play once, and stay on their last frame. */
const PLAYED_ONCE = ['jump', 'hurt', 'crouch', 'open', 'down', 'gone'];

/** Frames a second, unless the marker has `fps=`. */
const FRAME_RATE = 10;

/** The name of the drawn pose that stands for `wanted`. Null if there is none, and the marker's own picture must do. */
export function poseFor({ poses }: Marker, wanted: string): string | null {
  if (!poses) return null;
  const choices = [wanted, ...(Object.hasOwn(STAND_INS, wanted) ? STAND_INS[wanted] : []), 'idle'];
  return choices.find((pose) => Object.hasOwn(poses, pose) && poses[pose].length > 0) ?? null;
}

/** The frame after so many seconds in a pose. */
export function frameOf({ poses, properties: { fps } }: Marker, pose: string | null, seconds: number): PoseFrame {
  const count = pose === null ? 1 : (poses?.[pose].length ?? 1);
  const passed = Math.floor(Math.max(0, seconds) * (typeof fps === 'number' && fps > 0 ? fps : FRAME_RATE) + 1e-6);
  return { pose, frame: pose !== null && PLAYED_ONCE.includes(pose) ? Math.min(passed, count - 1) : passed % count };
}
