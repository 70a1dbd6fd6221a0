// A dialog of the studio's, and the parts that several have.
import type { Pixels } from '../../../terrain/pixels.ts';
import { make } from '../../shell/dom.ts';
import { button } from '../../shell/menu.ts';
import { heading } from '../../shell/sheets.ts';
import { type IconName, icon } from '../icons.ts';
import { LONGEST_TITLE, type Work } from '../work.ts';

export type Child = HTMLElement | false | null;

/** Makes an action into one that closes the dialog first. */
export type Closing = <Given extends unknown[]>(action: (...given: Given) => unknown) => (...given: Given) => void;

export function showPanel(
  parent: HTMLElement,
  title: string,
  content: (closing: Closing) => Child[],
): HTMLDialogElement {
  const dialog = make('dialog', { className: 'panel', ariaLabel: title });
  const close = (): void => {
    // A field that is being typed in gives its value first.
    dialog.querySelector<HTMLElement>(':focus')?.blur();
    dialog.close();
  };
  const closing: Closing =
    (action) =>
    (...given) => {
      close();
      action(...given);
    };
  dialog.append(
    make('div', {}, make('header', {}, heading(title), button('Close', close, 'Esc')), ...content(closing)),
  );
  dialog.onclose = () => dialog.remove();
  // Not `onclick`, where a result of false would cancel the click on whatever is inside.
  dialog.addEventListener('click', ({ target }) => target === dialog && close());
  // The game and the tools must not hear what is pressed here.
  dialog.onkeydown = (event) => event.stopPropagation();
  // The focus comes back when it closes, and a button that was only clicked would then take the space bar.
  document.querySelector<HTMLElement>(':focus:not(:focus-visible)')?.blur();
  parent.querySelector<HTMLDialogElement>('.panel[open]')?.close();
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

export const iconButton = (label: string, name: IconName, onclick: () => void): HTMLButtonElement =>
  make('button', { className: 'inked tool', ariaLabel: label, title: label, onclick }, icon(name));

/** A button, and the hidden input that it opens. */
export function fileButton(label: string, open: (files: File[]) => void): HTMLElement[] {
  const chooser = make('input', { type: 'file', multiple: true, hidden: true });
  chooser.onchange = () => chooser.files?.length && open([...chooser.files]);
  return [button(label, () => chooser.click()), chooser];
}

export function thumbnailOf(pixels: Pixels | undefined): HTMLElement {
  const canvas = make('canvas', { className: 'thumbnail', width: pixels?.width ?? 2, height: pixels?.height ?? 1 });
  if (pixels) canvas.getContext('2d')?.putImageData(new ImageData(pixels.data as ImageDataArray, pixels.width), 0, 0);
  return canvas;
}

/** A blank name is not taken. */
export function nameField(work: Work, rename: (title: string) => void): HTMLElement {
  const input = make('input', { value: work.title, maxLength: LONGEST_TITLE, enterKeyHint: 'done' });
  input.onchange = () => {
    if (input.value.trim()) rename(input.value.trim());
    input.value = work.title;
  };
  return make('label', { className: 'field-row' }, make('span', {}, 'Name of the game'), input);
}
