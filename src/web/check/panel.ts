// The card that lists a level's problems, and says how the search is going.
import { REACHED, ROUTE, SEVERITY_COLORS } from '../../check/badges.ts';
import { DEFAULT_BUDGET } from '../../check/budget.ts';
import type { Problem, Report } from '../../check/index.ts';
import { describeProblem, describeSearch, describeSolution, headlineOf } from '../../check/words.ts';
import type { Point } from '../../geometry/point.ts';
import type { Color } from '../../terrain/pixels.ts';
import { setText } from '../notices.ts';
import { addStyle, make } from '../shell/dom.ts';
import type { Examination } from './examination.ts';
import { cssOf } from './overlay.ts';

// It lies beside the game, or above it on an upright screen, and the game makes room. So it hides nothing that it shows.
const STYLE = `
.field:has(#check:not([hidden])) { --dock: min(320px, 35vw); left: var(--dock); contain: layout }
#check { box-sizing: border-box; position: absolute; inset: 0 100% 0 auto; display: flex; flex-direction: column; gap: 6px; width: var(--dock);
  padding: max(8px, env(safe-area-inset-top)) 10px 8px max(10px, env(safe-area-inset-left)); border-right: 2px solid; overflow: auto;
  background: var(--wash); font-size: 14px; overflow-wrap: anywhere }
#check header { display: flex; flex-wrap: wrap; gap: 6px; align-items: center }
#check h2 { flex: 1 1 7em; margin: 0; font-size: inherit }
#check header div { display: flex; flex-wrap: wrap; gap: 6px }
#check button { color: inherit; font: inherit; cursor: pointer }
#check header button { flex: none; min-height: 44px; padding: 0 10px; border: 1.5px solid; border-radius: 8px 11px 9px 12px; background: none }
#check header kbd { margin-left: 5px }
#check ol { margin: 0; padding: 0; list-style: none }
#check li > * { box-sizing: border-box; display: grid; grid-template-columns: 22px 1fr; gap: 0 8px; width: 100%; padding: 4px; border: 0;
  border-radius: 6px; background: none; text-align: left; outline-offset: -2px }
#check button:hover { background: #ff8c4240 }
#check li b { grid-row: span 2; height: 22px; border-radius: 50%; color: white; font: bold 12px / 22px system-ui, sans-serif; text-align: center }
#legend span { display: inline-block; margin-right: 10px }
#legend span::before { content: '● '; color: var(--swatch) }
#check :empty { display: none }
.field:has(#check:not([hidden])) #warnings { display: none }
@media (orientation: portrait) {
  .field:has(#check:not([hidden])) { --dock: clamp(140px, 22vh, 260px); top: var(--dock); left: 0 }
  #check { inset: auto 0 100%; width: auto; height: var(--dock); border-right: 0; border-bottom: 2px solid }
}
@media (width < 720px) and (height < 760px) {
  .in-studio .field:has(#check:not([hidden])) { --band: 0px }
  .in-studio .field:has(#check:not([hidden])) .thumbs { display: none }
}
`;

const UNTRIED = 'That does not prove that it can be won. “Show me” looks for a way.';

const MEANINGS = { error: 'cannot be won', warning: 'probably a slip', note: 'may be meant' };

/** What each colour that is on the level means. */
function legendOf({ problems, solution }: Report): HTMLElement[] {
  const keys = [...new Set(problems.map(({ severity }) => severity))].map((severity): [Color, string] => [
    SEVERITY_COLORS[severity],
    MEANINGS[severity],
  ]);
  if (solution)
    keys.push([ROUTE, solution.replay ? 'a way that wins' : 'the best try'], [REACHED, 'where the hero got to']);
  return keys.map(([color, meaning]) => {
    const key = make('span', {}, meaning);
    key.style.setProperty('--swatch', cssOf(color));
    return key;
  });
}

export interface Actions {
  /** Asks for the ghost, or stops the search that it waits for. */
  showMe(): void;
  close(): void;
  lookAt(place: Point): void;
}

export interface Wording {
  problem(problem: Problem): Problem;
  verdict(verdict: string): string;
}

export class Panel {
  wording: Wording | null = null;
  readonly element = make('section', { id: 'check', ariaLabel: 'Check', hidden: true });
  readonly #heading = make('h2', { ariaLive: 'polite' });
  readonly #ask = make('span');
  /** It changes too often to be read out, and the verdict does not. */
  readonly #progress = make('p', { id: 'search' });
  readonly #verdict = make('p', { id: 'verdict', role: 'status' });
  readonly #legend = make('p', { id: 'legend' });
  readonly #list = make('ol');
  readonly #actions: Actions;
  #listed: Report | null = null;

  constructor(actions: Actions) {
    this.#actions = actions;
    const button = (label: Node | string, key: string, onclick: () => void): HTMLElement =>
      make('button', { onclick }, label, make('kbd', { className: 'for-keyboard', ariaHidden: 'true' }, key));
    const buttons = [button(this.#ask, 'H', actions.showMe), button('Close', 'C', actions.close)];
    this.element.append(
      make('header', {}, this.#heading, make('div', {}, ...buttons)),
      this.#verdict,
      this.#progress,
      this.#legend,
      this.#list,
    );
    addStyle(STYLE);
  }

  /** With null, hides it. */
  show(examination: Examination | null): void {
    this.element.hidden = examination === null;
    if (!examination) return;
    const { report, progress, isSeeking, deservesRetry, solution, failure } = examination;
    const isUntried = report?.ok && !solution && !failure;
    // That there are no problems is not known until a search has a win.
    const isUndecided = !report || (report.problems.length === 0 && !solution && (isSeeking || failure !== ''));
    const headline = !isUndecided ? headlineOf(report) : failure ? 'not checked' : 'checking…';
    setText(this.#heading, (headline[0].toUpperCase() + headline.slice(1)).replace(/(?<=\d) /g, '\u00a0'));
    setText(this.#ask, isSeeking ? 'Stop' : deservesRetry ? 'Try again' : 'Show me');
    setText(this.#progress, progress ? describeSearch(progress, DEFAULT_BUDGET) : isUntried ? UNTRIED : '');
    const verdict = solution ? describeSolution(solution).join(' ') : '';
    setText(this.#verdict, failure || (this.wording?.verdict(verdict) ?? verdict));
    if (report !== this.#listed) {
      this.#list.replaceChildren(...(report?.problems ?? []).map(this.#itemOf));
      this.#legend.replaceChildren(...(report ? legendOf(report) : []));
    }
    this.#listed = report;
  }

  readonly #itemOf = (found: Problem, index: number): HTMLElement => {
    const problem = this.wording?.problem(found) ?? found;
    const { severity, fix, place, room } = problem;
    const number = make('b', { title: severity }, String(index + 1));
    number.style.background = cssOf(SEVERITY_COLORS[severity]);
    const parts = [number, make('span', {}, describeProblem(problem)), make('i', {}, fix)];
    const onclick = place && room === undefined && (() => this.#actions.lookAt(place));
    return make('li', {}, onclick ? make('button', { onclick }, ...parts) : make('div', {}, ...parts));
  };
}
