// What a search makes for on its way to a win: the goal, and the keys, switches and exits that may lead to it.
import type { Game } from '../../game/index.ts';
import { distanceToBox, type Guide } from '../reach.ts';
import type { CheckedRoom, Subject } from '../subject.ts';
import type { Target } from '../targets.ts';
import type { Plot } from './plot.ts';

/** A chapter has the goal, and up to this many of the nearest other things. */
const MOST_LURES = 5;
/** A guide that goes round the walls takes megabytes, so after this many the rest are straight. */
const MOST_FLOODS = 40;
/** These never open a way, unless a rule of the user's has its own use for them. */
const TRINKETS = ['coin', 'checkpoint', 'heart'];

export class Lures {
  private readonly subject: Subject;
  private readonly plot: Plot;
  private readonly guides = new Map<Target | CheckedRoom, Guide>();

  constructor(subject: Subject, plot: Plot) {
    this.subject = subject;
    this.plot = plot;
  }

  toGoal(room: CheckedRoom): Guide {
    if (!this.guides.has(room)) this.guides.set(room, room.reach.guideTo(room.goals));
    return this.guides.get(room) as Guide;
  }

  /** For a game that has just come into a new chapter. */
  of(game: Game): Guide[] {
    const room = this.subject.roomOf(game);
    const { x, y } = game.player;
    const waiting = new Set(game.actors.filter(({ state }) => state.down !== true).map(({ marker }) => marker));
    const off = ({ marker }: Target): number => distanceToBox(marker, x, y);
    const lures = room.targets
      .filter(({ marker, word }) => word !== 'goal' && waiting.has(marker))
      .filter(({ word }) => !TRINKETS.includes(word) || (word === 'coin' && this.plot.watchesRules))
      // The exit that the hero has just come in by.
      .filter((target) => target.word !== 'exit' || off(target) > 0)
      .sort((a, b) => +(a.word === 'coin') - +(b.word === 'coin') || off(a) - off(b))
      .slice(0, MOST_LURES)
      .map((target) => this.toTarget(room, target));
    return room.goals.length > 0 || lures.length === 0 ? [this.toGoal(room), ...lures] : lures;
  }

  private toTarget({ reach }: CheckedRoom, target: Target): Guide {
    const { guides } = this;
    if (!guides.has(target) && guides.size < MOST_FLOODS) guides.set(target, reach.guideTo([target]));
    return guides.get(target) ?? ((x, y) => distanceToBox(target.marker, x, y));
  }
}
