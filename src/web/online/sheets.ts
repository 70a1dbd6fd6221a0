// The online page's menus. Names come from other people, and are only ever text.
import type { Mode, Profile, Session } from '../../net/index.ts';
import { MAX_NAME_LENGTH } from '../../net/limits.ts';
import { COLORS } from '../../net/profile.ts';
import { make } from '../shell/dom.ts';
import { lettered } from '../shell/lettering.ts';
import { button, type Sheet } from '../shell/menu.ts';
import { heading } from '../shell/sheets.ts';
import { formatTime } from '../shell/time.ts';

const COLOR_NAMES = ['Orange', 'Blue', 'Green', 'Pink', 'Yellow', 'Violet', 'Teal', 'Red'];

export interface Actions {
  startRound(mode: Mode): void;
  leave(): void;
  back(): void;
}

const note = (text: string): HTMLElement => make('p', { className: 'note' }, text);
const choices = (...buttons: (HTMLElement | false)[]): HTMLElement => make('div', { className: 'choices' }, ...buttons);

/** A player's colour and name. */
export function badge({ name, color }: Profile): HTMLElement[] {
  const dot = make('span', { className: 'dot' });
  dot.style.background = color;
  return [dot, make('span', { className: 'who' }, name)];
}

export function joinSheet(title: string, profile: Profile, isNewRoom: boolean, join: (chosen: Profile) => void): Sheet {
  const name = make('input', { type: 'text', className: 'first', value: profile.name, maxLength: MAX_NAME_LENGTH });
  const swatches = COLORS.map((color, i) => {
    const swatch = make('input', { type: 'radio', name: 'color', value: color, ariaLabel: COLOR_NAMES[i] });
    swatch.style.background = color;
    swatch.checked = color === profile.color;
    return swatch;
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    join({ name: name.value, color: swatches.find(({ checked }) => checked)?.value ?? profile.color });
  };
  const form = make(
    'form',
    { onsubmit },
    make('label', { className: 'name' }, 'Your name', name),
    make('fieldset', { className: 'swatches', ariaLabel: 'Your colour' }, ...swatches),
    make('button', { className: 'inked' }, lettered(isNewRoom ? 'Open a room' : 'Join')),
  );
  return { kind: 'pause', label: title, content: [heading(title), form] };
}

export const waitingSheet = (): Sheet => ({ kind: 'loading', label: 'Joining', content: [heading('Joining...')] });

export function troubleSheet(message: string, actions: Record<string, () => void>): Sheet {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  return {
    kind: 'trouble',
    label: 'Not connected',
    content: [heading('Not connected'), note(message), choices(...buttons)],
  };
}

const roundButtons = ({ startRound }: Actions): HTMLElement[] => [
  button('Race', () => startRound('race')),
  button('Play together', () => startRound('together')),
];

/** The game goes on behind it. */
export function roomSheet(session: Session, actions: Actions): Sheet {
  const link = make('input', { type: 'text', readOnly: true, value: location.href, ariaLabel: "The room's link" });
  link.onfocus = () => link.select();
  const told = Object.assign(note('Whoever has this link can join.'), { role: 'status' });
  const copy = async (): Promise<void> => {
    // A page that is not on HTTPS has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    if (!isCopied) link.focus();
    told.textContent = isCopied
      ? 'Copied. Send it to a friend.'
      : 'The link is selected. Copy it, and send it to a friend.';
  };
  const leader = session.members.find(({ away }) => !away);
  const content = [
    heading('This room'),
    link,
    told,
    choices(
      button('Play on', actions.back, 'Esc'),
      button('Copy the link', copy),
      ...(session.mayStartRound ? roundButtons(actions) : []),
      button('Leave', actions.leave),
    ),
    !session.mayStartRound && note(`${leader?.name} came first, and can start a race.`),
  ];
  return { kind: 'pause', label: 'This room', content, back: actions.back };
}

export function resultsSheet({ round, seat, confirmedGame }: Session, actions: Actions): Sheet {
  const { mode, finishes, seconds } = round;
  const { coins, totalCoins } = confirmedGame;
  const title = mode === 'together' ? 'Well done!' : finishes[0]?.seat === seat ? 'You won!' : 'The race is over';
  const rows = finishes.map((finish, place) =>
    make('li', {}, mode === 'race' && `${place + 1}.`, ...badge(finish), make('b', {}, formatTime(finish.seconds))),
  );
  const content = [
    heading(title),
    rows.length > 0 ? make('ol', { className: 'results' }, ...rows) : note(formatTime(seconds)),
    totalCoins > 0 && note(`${coins} of ${totalCoins} coins`),
    choices(...roundButtons(actions), button('Leave', actions.leave)),
  ];
  return { kind: 'won', label: title, content, back: actions.back };
}
