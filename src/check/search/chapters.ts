// An archive for each chapter of a game, and the choice of which to play in.
import type { Game } from '../../game/index.ts';
import type { Guide } from '../reach.ts';
import { Archive } from './archive.ts';
import type { Plot } from './plot.ts';
import type { Random } from './random.ts';

/** A chapter that is one further on gets this many more fruitless tries, before an earlier one is taken up again. */
const HEAD_START = 80;
/** A try counts for this much even after the chapter has given something new. */
const WEAR = 0.1;

export interface Chapter {
  readonly number: number;
  readonly room: string;
  /** How many chapters came before it, when it was found. */
  readonly depth: number;
  readonly archive: Archive;
  /** In all, and since the hero last stood somewhere new in it. */
  tries: number;
  fruitless: number;
  readonly districts: Set<number>;
}

/** Where to make for in a chapter. It is asked as each is found, and of all of them when it takes another's place. */
export type Aim = (chapter: Pick<Chapter, 'number' | 'room'>) => Guide[];

export class Chapters {
  private readonly all = new Map<number, Chapter>();
  private readonly list: Chapter[] = [];
  private readonly plot: Plot;
  private readonly random: Random;
  private guidesOf: Aim;

  constructor(plot: Plot, random: Random, aim: Aim) {
    this.plot = plot;
    this.random = random;
    this.guidesOf = aim;
  }

  aim(aim: Aim): void {
    this.guidesOf = aim;
    for (const chapter of this.list) chapter.archive.aim(aim(chapter));
  }

  /** The one that a game is in. A new one must have a situation filed before the next choice. */
  of(game: Game, before: Chapter | null): Chapter {
    const number = this.plot.chapterOf(game);
    const known = this.all.get(number);
    if (known) return known;
    const place = { number, room: game.room };
    const archive = new Archive(this.random, this.guidesOf(place));
    const depth = before ? before.depth + 1 : 0;
    const chapter = { ...place, depth, archive, tries: 0, fruitless: 0, districts: new Set<number>() };
    this.all.set(number, chapter);
    this.list.push(chapter);
    return chapter;
  }

  /** Mostly the one that is furthest on and still giving, and otherwise the fresher of any two. */
  choose(): Chapter {
    const { list, random } = this;
    const isGreedy = list.length === 1 || random.chance(0.6);
    const among = isGreedy ? list : [random.pick(list), random.pick(list)];
    const rankOf = ({ fruitless, tries, depth }: Chapter): number =>
      fruitless + WEAR * tries - (isGreedy ? HEAD_START * depth : 0);
    const chosen = among.reduce((best, each) => (rankOf(each) < rankOf(best) ? each : best));
    chosen.tries++;
    chosen.fruitless++;
    return chosen;
  }
}
