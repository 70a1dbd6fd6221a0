// The round buttons in the corner of a game.
import { make } from './dom.ts';
import { icon } from './icons.ts';

export function toolButton(
  label: string,
  key: string,
  name: 'restart' | 'sound' | 'pause' | 'menu',
  onclick: () => void,
): HTMLButtonElement {
  return make(
    'button',
    { className: `inked tool ${name}`, ariaLabel: label, title: `${label} (${key})`, onclick },
    icon(name),
  );
}

export function showMuteState(button: HTMLButtonElement, muted: boolean): void {
  button.ariaPressed = String(muted);
  button.replaceChildren(icon(muted ? 'muted' : 'sound'));
}
