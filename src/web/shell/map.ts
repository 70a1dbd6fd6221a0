// The levels as plates along a winding trail.
import { make, sketch } from './dom.ts';
import { icon } from './icons.ts';
import { lettered } from './lettering.ts';
import type { Sheet } from './menu.ts';
import type { Save } from './save.ts';
import { figures, heading, note } from './sheets.ts';
import type { Entry } from './types.ts';

/** A stop is at least this wide, in CSS px, and a row has at most so many. */
const STOP_WIDTH = 170;
const MOST_COLUMNS = 4;
/** The trail swings this many px off the straight way between two stops. */
const SWING = 46;

export function mapSheet(
  levels: readonly Entry[],
  current: number,
  save: Save,
  play: (index: number) => void,
  backButton: HTMLElement,
): Sheet {
  const stops = levels.map(({ id, title, idea, picture }, index) => {
    const best = save.best(id);
    const plate = make(
      'span',
      { className: 'plate' },
      typeof picture === 'string' ? make('img', { src: picture, alt: '' }) : icon('flag'),
      make('span', { className: 'number' }, lettered(String(index + 1))),
      best && make('span', { className: 'stamp', role: 'img', ariaLabel: 'Done' }, icon('tick')),
    );
    // If it fails the flag stays, and the level says why when it is chosen.
    if (typeof picture !== 'string')
      picture().then(
        (canvas) => plate.firstChild?.replaceWith(canvas),
        () => {},
      );
    const className = index === current ? 'stop first' : 'stop';
    const under = best ? figures(best) : make('i', {}, idea);
    return make('button', { className, onclick: () => play(index) }, plate, lettered(title), under);
  });
  const line = sketch('0 0 1 1', {});
  line.removeAttribute('viewBox');
  const trail = make('div', { className: 'trail' }, line, ...stops);
  const header = make('header', {}, heading('Levels'), backButton);
  const layOut = (): void => wind(trail, stops, line.firstChild as SVGElement);
  // The header is as wide as the trail, and keeps its size when the stops move.
  new ResizeObserver(layOut).observe(header);
  const content = [header, trail, note(save.trouble)];
  return { kind: 'map', label: 'Levels', content, layOut, back: () => backButton.click() };
}

/** Lays the stops out to and fro, and draws the way between them. */
function wind(trail: HTMLElement, stops: HTMLElement[], path: SVGElement): void {
  const columns = Math.max(1, Math.min(Math.floor(trail.clientWidth / STOP_WIDTH), MOST_COLUMNS));
  const rowOf = (index: number): number => Math.floor(index / columns);
  stops.forEach(({ style }, i) => {
    style.gridArea = `${rowOf(i) + 1} / ${rowOf(i) % 2 ? columns - (i % columns) : (i % columns) + 1}`;
  });
  const places = stops.map(({ offsetLeft, offsetTop, offsetWidth, firstChild }) => ({
    x: offsetLeft + offsetWidth / 2,
    y: offsetTop + (firstChild as HTMLElement).offsetHeight / 2,
    width: offsetWidth,
  }));
  const legs = places.slice(1).map(({ x, y, width }, i) => {
    const from = places[i];
    if (rowOf(i) === rowOf(i + 1)) return `C${x} ${y - SWING} ${from.x} ${y + SWING} ${x} ${y}`;
    // Round the outside, clear of the words under the plate.
    const out = x + (rowOf(i) % 2 ? -0.68 : 0.68) * width;
    return `C${out} ${from.y} ${out} ${y} ${x} ${y}`;
  });
  path.setAttribute('d', `M${places[0].x} ${places[0].y}${legs.join('')}`);
}
