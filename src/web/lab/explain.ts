// The rules in words.

import { judgeStomp, type StompRule, type Verdict } from '../../stomp/rules.ts';
import { make } from '../shell/dom.ts';
import type { Actor } from './situations.ts';

export const SUMMARIES: Record<StompRule, string> = {
  position: 'is the player higher?',
  boxes: 'are its feet in the enemy’s head?',
  velocity: 'is it moving down faster?',
  'velocity-position': 'faster, and higher?',
  fair: 'faster, and landing on it at first touch?',
};

/** Why a rule says what it does. */
export function reasonFor(rule: StompRule, player: Actor, enemy: Actor): string {
  const says = (asked: StompRule): boolean => judgeStomp(player, enemy, { rule: asked }) === 'stomp';
  const gap = Number(Math.abs(player.y - enemy.y).toPrecision(6));
  const height =
    gap === 0 ? 'Their centres are level' : `The player’s centre is ${gap} px ${says('position') ? 'higher' : 'lower'}`;
  const speeds = `player.vy is ${player.vy}, which is ${says('velocity') ? '' : 'not '}more than enemy.vy, ${enemy.vy}`;
  if (rule === 'position') return `${height}.`;
  if (rule === 'boxes')
    return `The player’s bottom quarter ${says(rule) ? 'overlaps' : 'misses'} the enemy’s top quarter.`;
  if (rule === 'velocity' || !says('velocity')) return `${speeds}.`;
  if (rule === 'velocity-position') return `It is moving down faster. ${height}.`;
  if (player.grounded && enemy.grounded) return 'It is moving down faster, but both are on the ground.';
  if (says(rule))
    return 'It is moving down faster, and when they first touched its feet were above the enemy’s middle.';
  // The same meeting, seen by someone for whom the player is falling.
  const fall = Math.abs(player.vy);
  const falling = judgeStomp({ ...player, vy: player.vy + fall, grounded: false }, { ...enemy, vy: enemy.vy + fall });
  if (falling === 'stomp')
    return `It is moving down faster, but it ${player.grounded ? 'walked' : 'rose'} into the enemy’s side.`;
  return 'It is moving down faster, but when they first touched its feet were below the enemy’s middle.';
}

/** Null where there is nothing to judge. */
export function badge(verdict: Verdict | null): HTMLElement {
  const made = make('span', { className: 'verdict' }, verdict ?? 'apart');
  made.dataset.verdict = verdict ?? '';
  return made;
}
