// The part of the HUD that shows each player's health, and the keys.
import type { Game, Seat } from '../../game/index.ts';
import { make } from './dom.ts';
import { icon } from './icons.ts';
import { lettered } from './lettering.ts';
import { colorOfSeat } from './players.ts';

/** More hearts than this are shown as a number. */
const MOST_HEARTS = 6;

export class Inventory {
  readonly element = make('div', { className: 'counts inventory' });
  #shown = '';

  /** On each frame. A hero that one hit ends has no hearts to show. */
  update({ seats, keys, status }: Pick<Game, 'seats' | 'keys' | 'status'>): void {
    const healthOf = ({ health, out }: Seat): number => (out || status === 'lost' ? 0 : Math.max(0, Math.ceil(health)));
    const hardy = seats.filter(({ health, fullHealth }) => Math.max(health, fullHealth) > 1);
    const shown = JSON.stringify([
      keys,
      seats.length,
      hardy.map((seat) => [seat.index, healthOf(seat), seat.fullHealth]),
    ]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const rows = hardy.map((seat) => heartsOf(seat, healthOf(seat), seats.length > 1));
    this.element.replaceChildren(...rows, ...(keys.length > 0 ? [ringOf(keys)] : []));
  }
}

function heartsOf({ index, fullHealth }: Seat, health: number, isOneOfSeveral: boolean): HTMLElement {
  const most = Math.max(health, fullHealth);
  const hearts =
    most > MOST_HEARTS
      ? [icon('heart'), lettered(String(health))]
      : Array.from({ length: most }, (_, i) => icon(i < health ? 'heart' : 'hollow'));
  const badge = isOneOfSeveral && make('b', { className: 'badge' }, lettered(String(index + 1)));
  if (badge) badge.style.background = colorOfSeat(index);
  const ariaLabel = `${isOneOfSeveral ? `Player ${index + 1}: ` : ''}Health ${health} of ${most}`;
  return make('p', { className: 'health', role: 'img', ariaLabel }, badge, ...hearts);
}

/** A key whose word is a colour has that colour, and any other has its word beside it. */
function ringOf(keys: readonly string[]): HTMLElement {
  const parts = keys.flatMap((word) => {
    const key = icon('key');
    const isColor = /^[a-z]+$/i.test(word) && CSS.supports('color', word);
    if (isColor) (key.firstChild as SVGElement).style.fill = word;
    return isColor || word === '' ? [key] : [key, make('small', {}, word)];
  });
  return make(
    'p',
    { className: 'keys', role: 'img', ariaLabel: `Keys: ${keys.map((word) => word || 'plain').join(', ')}` },
    ...parts,
  );
}
