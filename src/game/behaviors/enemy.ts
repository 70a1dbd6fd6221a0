import type { Character } from '../../controllers/character/types.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Marker } from '../../level/level.ts';
import { ENEMY, PLAYER } from '../hero.ts';
import { boxOf } from '../markers.ts';
import { ORDER } from '../order.ts';
import { countOf, numberOf } from '../properties.ts';
import type { Actor, Behavior, Game } from '../types.ts';
import { chase, preyOf } from './enemy/chase.ts';
import { hop } from './enemy/hop.ts';
import { fly, STEP_HEIGHT, walk } from './enemy/patrol.ts';
import { kickShell, type ShellState, slide, stopShell } from './enemy/shell.ts';

/** In px/s. */
const SPEED = 50;
const CHASE_SPEED = 90;
/** In px: how far a flier goes to each side, how far a chaser sees, and how high a jumper hops. */
const RANGE = 90;
const SIGHT = 320;
const JUMP = 64;
/** The least and the greatest size, in px, of a stock enemy and of a drawn one. */
const STOCK_SIZES = [16, 256] as const;
const DRAWN_SIZES = [6, 1024] as const;
/** A stomp that it survives leaves it still and harmless for this many seconds. */
const STUN = 0.5;

/** `health` is the stomps that are left, and `stunned` is in seconds. */
type EnemyState = ShellState & { health?: number; rested?: number };

/** It patrols, and hurts a player who does not land on it. A drawn one may also chase, hop, leave a shell and have health. */
export const enemy: Behavior<EnemyState> = {
  order: ORDER.enemy,
  create({ world }, marker) {
    const { flying, spiky, right } = marker.properties;
    const { x, y, width, height } = boxOf(marker);
    const [least, most] = marker.picture ? DRAWN_SIZES : STOCK_SIZES;
    rangeOf(marker);
    const thing = world.addCharacter({
      x,
      y,
      width: clamp(width, least, most),
      height: clamp(height, least, most),
      runSpeed: numberOf(marker, 'speed', has(marker, 'chase') ? CHASE_SPEED : SPEED, 0, 2000),
      jumpHeight: has(marker, 'jumper') ? numberOf(marker, 'jump', JUMP, 0, 5000) : undefined,
      stepHeight: STEP_HEIGHT,
      motion: flying ? 'drift' : 'walk',
      up: flying ? undefined : 'gravity',
      role: 'enemy',
      stompable: !spiky,
      category: ENEMY,
      // They pass each other, or two that met would turn back and leave the rest of their beat unguarded.
      collidesWith: flying ? PLAYER : ~ENEMY,
    });
    const drawn = marker.picture && { health: countOf(marker, 'health', 1, 1, 1000) };
    return { thing, state: { heading: right ? 1 : -1, ...drawn } };
  },
  step(game, actor) {
    const { state } = actor;
    if (state.stunned) state.stunned = Math.max(0, state.stunned - 1 / game.world.stepRate);
    if (state.shell === 'sliding') slide(game, actor);
    else if (!state.shell && !state.stunned) roam(game, actor);
  },
  stomp(game, actor, player) {
    const { state, marker, thing } = actor;
    if (state.stunned) return;
    if (state.health && state.health > 1) {
      Object.assign(state, { health: state.health - 1, stunned: STUN, pose: 'hurt' });
      Object.assign(thing, { vx: 0, vy: 0, input: { move: 0 } });
    } else if (state.shell === 'still') kickShell(game, actor, player);
    else if (has(marker, 'shell')) stopShell(actor);
    else game.remove(actor);
  },
  hit(game, actor, player) {
    if (actor.state.shell === 'still') kickShell(game, actor, player);
    else if (!actor.state.stunned) game.hurt(player, actor.thing);
  },
};

/** Outside `alive`, these words mean nothing. */
const has = ({ picture, properties }: Marker, word: string): boolean => Boolean(picture && properties[word]);

const rangeOf = (marker: Marker): number => numberOf(marker, 'range', has(marker, 'chase') ? SIGHT : RANGE, 0, 100_000);

function roam(game: Game, { marker, thing, state }: Actor<EnemyState>): void {
  const body = thing as Character;
  const chases = has(marker, 'chase');
  const prey = chases && preyOf(game, body, rangeOf(marker));
  if (state.pose === 'hurt') delete state.pose;
  if (prey) chase(game, body, state, prey);
  else if (body.motion === 'walk') walk(game.world, body, state);
  else if (chases) Object.assign(body, { vx: 0.95 * body.vx, vy: 0.95 * body.vy });
  else fly(game.world, body, state, marker, rangeOf(marker));
  if (has(marker, 'jumper') && body.motion === 'walk') hop(game.world, body, state);
}
