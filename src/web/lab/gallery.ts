// Every situation under every rule, each as a little film.

import { COLORS, type Context, paint, tracePath } from '../../canvas/pen.ts';
import { judgeStomp, STOMP_RULES, type Verdict } from '../../stomp/rules.ts';
import { make } from '../shell/dom.ts';
import { badge, SUMMARIES } from './explain.ts';
import { type Actor, SITUATIONS, type Situation } from './situations.ts';
import { openSketch, sketchActor, sketchGround } from './sketch.ts';

/** The parts of a film, in seconds: they close in slow motion, hold at the overlap, and the verdict plays out. */
const APPROACH = 1.1;
const HOLD = 0.45;
const OUTCOME = 1.1;
/** How far the faster of the two comes from, in px. */
const RUN_UP = 48;
/** The height of the world in view, in px. */
const SPAN = 104;

interface Film {
  canvas: HTMLCanvasElement;
  situation: Situation;
  verdict: Verdict;
  /** The time and the size at which it was last drawn. A film that stands still is not drawn again. */
  drawn?: string;
}

export class Gallery {
  readonly #films: Film[] = [];

  constructor(table: HTMLTableElement, choose: (situation: Situation) => void) {
    const heads = STOMP_RULES.map((rule) => make('th', {}, make('code', {}, rule), make('small', {}, SUMMARIES[rule])));
    const rows = SITUATIONS.map((situation) => {
      const button = make('button', { onclick: () => choose(situation) }, situation.title);
      const cells = STOMP_RULES.map((rule) => {
        const verdict = judgeStomp(situation.player, situation.enemy, { rule });
        const canvas = make('canvas');
        this.#films.push({ canvas, situation, verdict });
        const cell = make('td', {}, canvas, badge(verdict));
        if (verdict !== situation.looksLike)
          Object.assign(cell, { className: 'wrong', title: 'A player would call this wrong' });
        return cell;
      });
      return make('tr', {}, make('th', { scope: 'row' }, button), ...cells);
    });
    table.append(make('thead', {}, make('tr', {}, make('th'), ...heads)), make('tbody', {}, ...rows));
  }

  /** With null, every film stands at the overlap. */
  draw(time: number | null): void {
    const now = time === null ? APPROACH : time % (APPROACH + HOLD + OUTCOME);
    for (const film of this.#films) {
      const { canvas, situation, verdict } = film;
      const { top, bottom, width } = canvas.getBoundingClientRect();
      const wanted = `${now} ${width * devicePixelRatio}`;
      if (film.drawn === wanted || bottom < -innerHeight || top > 2 * innerHeight) continue;
      film.drawn = wanted;
      drawFilm(openSketch(canvas, { x: -8, y: -10 }, SPAN), situation, verdict, now);
    }
  }
}

function drawFilm(context: Context, situation: Situation, verdict: Verdict, time: number): void {
  const fastest = Math.max(...[situation.player, situation.enemy].map(({ vx, vy }) => Math.hypot(vx, vy)));
  const rewind = (Math.max(0, 1 - time / APPROACH) * RUN_UP) / fastest;
  const [player, enemy] = [situation.player, situation.enemy].map(
    (actor): Actor => ({ ...actor, x: actor.x - actor.vx * rewind, y: actor.y - actor.vy * rewind }),
  );
  const after = Math.max(0, time - APPROACH - HOLD) / OUTCOME;
  const eased = 1 - (1 - after) ** 3;
  if (after > 0 && verdict === 'stomp') {
    Object.assign(player, { y: player.y + (-44 - player.y) * eased, grounded: false });
    Object.assign(enemy, { y: enemy.y + 0.25 * enemy.height * eased, height: enemy.height * (1 - 0.5 * eased) });
  } else if (after > 0) {
    Object.assign(player, { x: player.x - 22 * eased, y: player.y - 22 * eased * (situation.ground ?? 0) });
  }
  sketchGround(context, situation);
  context.globalAlpha = verdict === 'stomp' ? 1 - 0.6 * eased : 1;
  sketchActor(context, enemy, 'enemy', time, situation.ground);
  context.globalAlpha = verdict === 'hurt' ? 1 - 0.6 * eased : 1;
  sketchActor(context, player, 'player', time, situation.ground);
  context.globalAlpha = 1;
  if (after > 0) drawBang(context, verdict === 'hurt' ? player : enemy, 5 + 4 * eased);
}

/** A star beside the loser. */
function drawBang(context: Context, { x, y, width, height }: Actor, radius: number): void {
  const points = Array.from({ length: 12 }, (_, i) => {
    const reach = i % 2 ? radius / 2 : radius;
    return {
      x: x + width / 2 + reach * Math.cos((i * Math.PI) / 6),
      y: y - height / 2 + reach * Math.sin((i * Math.PI) / 6),
    };
  });
  tracePath(context, points);
  context.closePath();
  paint(context, COLORS.flag, 1);
}
