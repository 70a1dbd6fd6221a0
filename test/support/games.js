import { exitsOf, loadRooms } from '../../src/game/index.ts';
import { loadLevel } from '../../src/level/index.ts';
import { seeded } from './random.js';

const loaded = {};
export function bundled(name) {
  loaded[name] ??= loadLevel(new URL(`../../levels/${name}.svg`, import.meta.url));
  return loaded[name];
}

/** For `createGame`, as the game's page gives them. */
export async function roomsOf(name) {
  const level = await bundled(name);
  return exitsOf(level).length > 0 ? loadRooms(level, name, bundled) : undefined;
}

/** Every kind of marker, close to the start. */
export const FAIRGROUND = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="320">
  <path d="M0 0H640V320H0zM10 20V280H630V20z" fill-rule="evenodd"/>
  <circle id="start" cx="60" cy="250" r="10"/>
  <circle id="coin-1" cx="100" cy="255" r="14"/>
  <circle id="coin-2" cx="230" cy="230" r="14"/>
  <rect id="checkpoint" x="130" y="180" width="20" height="100"/>
  <path id="rope" d="M170 20V250" stroke="#000" fill="none"/>
  <rect id="crate" x="190" y="254" width="24" height="24"/>
  <path id="lift" d="M280 250V120" stroke="#000" fill="none"/>
  <rect id="enemy" x="350" y="254" width="24" height="24"/>
  <rect id="enemy flying range=40" x="330" y="160" width="24" height="24"/>
  <rect id="goal" x="590" y="180" width="20" height="100"/>
</svg>`;

/** A player who presses things at random, mostly going right, and who restarts after a loss and now and then. */
export function mashing(seed, { restarts = 0.005 } = {}) {
  let random;
  let held;
  return ({ status }, step) => {
    if (step === 0 || !random) random = seeded(seed);
    if (step === 0 || !held || random() < 0.12) {
      const move = [1, 1, 1, 0, -1, random()][Math.floor(6 * random())];
      held = { move, jump: random() < 0.4, down: random() < 0.1, grip: random() < 0.3 };
    }
    return { ...held, restart: random() < restarts || status === 'lost' };
  };
}
