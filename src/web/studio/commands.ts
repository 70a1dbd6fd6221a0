// All that the studio can be told to do. The toolbar, the keys and the help are all made from this.
import type { Stage } from '../shell/stage.ts';
import type { Easel } from './easel.ts';
import type { Tool } from './kit.ts';

export interface Command {
  label: string;
  /** A `KeyboardEvent.code`, or Ctrl+ and a letter. The first is the one that is shown. */
  keys: string[];
  run(): void;
  isOn?(): boolean;
  isPossible?(): boolean;
}

export type Commands = ReturnType<typeof commandsOf>;

const ZOOM_STEP = Math.SQRT2;
const CAPS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Equal: '+', Minus: '-', Slash: '?' };

export function commandsOf(easel: Easel, stage: Stage, actions: Record<'drawings' | 'save' | 'help', () => void>) {
  const { kit, camera } = easel;
  const tool = (name: Tool, label: string, key: string): Command => ({
    label,
    keys: [key],
    run: () => Object.assign(kit, { tool: name }),
    isOn: () => kit.tool === name,
  });
  return {
    drawings: { label: 'Drawings', keys: ['KeyO', 'Ctrl+O'], run: actions.drawings },
    save: { label: 'Save as SVG', keys: ['Ctrl+S'], run: actions.save },
    undo: { label: 'Undo', keys: ['Ctrl+Z'], run: () => easel.undo(), isPossible: () => easel.draft.canUndo },
    redo: {
      label: 'Redo',
      keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      run: () => easel.redo(),
      isPossible: () => easel.draft.canRedo,
    },
    pen: tool('pen', 'Pen', 'KeyB'),
    eraser: tool('eraser', 'Eraser', 'KeyE'),
    marker: tool('marker', 'Markers', 'KeyN'),
    hand: tool('hand', 'Hand', 'KeyV'),
    still: {
      label: 'Hold the game still',
      keys: ['KeyF'],
      run: () => Object.assign(stage, { frozen: !stage.frozen }),
      isOn: () => stage.frozen,
    },
    page: { label: 'Whole page', keys: ['KeyZ'], run: () => camera.togglePage(), isOn: () => camera.showsPage },
    help: { label: 'Help', keys: ['Slash'], run: actions.help },
    thinner: { label: 'Thinner', keys: ['BracketLeft'], run: () => kit.stepWidth(-1) },
    wider: { label: 'Wider', keys: ['BracketRight'], run: () => kit.stepWidth(1) },
    closer: { label: 'Zoom in', keys: ['Equal', 'NumpadAdd'], run: () => camera.zoomBy(ZOOM_STEP) },
    farther: { label: 'Zoom out', keys: ['Minus', 'NumpadSubtract'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
    bin: {
      label: 'Remove the marker',
      keys: ['Delete', 'Backspace'],
      run: () => kit.tool === 'hand' && easel.removePicked(),
    },
  } satisfies Record<string, Command>;
}

/** What is written on its key. */
export const capOf = ({ keys: [key] }: Command): string => CAPS[key] ?? key.replace(/^Key/, '');

/** A key with Ctrl or ⌘ goes by its letter, as in every program, and any other by its place, as in the game. */
export function commandFor(
  commands: Commands,
  { code, key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
): Command | undefined {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  const pressed = ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${letter}` : code;
  return Object.values(commands).find(({ keys }) => keys.includes(pressed));
}
