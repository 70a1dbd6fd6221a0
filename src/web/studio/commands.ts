// All that the studio can be told to do. The toolbar, the keys and the help are all made from this.
import type { Checker } from '../check/index.ts';
import type { Stage } from '../shell/stage.ts';
import type { Easel } from './easel.ts';
import type { Tool } from './kit.ts';
import { fieldsOf, HERO } from './roles.ts';

export interface Command {
  label: string;
  /** Under its picture, if the label is too long for that. */
  short?: string;
  /** Each is a `KeyboardEvent.code`, or Ctrl+ and a letter. */
  keys: string[];
  run(): void;
  isOn?(): boolean;
  isPossible?(): boolean;
}

export type Commands = ReturnType<typeof commandsOf>;

type CommandActions = Record<'games' | 'levels' | 'share' | 'save' | 'help' | 'roles' | 'settings', () => void> & {
  cast(role: typeof HERO): void;
};

const ZOOM_STEP = Math.SQRT2;
const CAPS: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Equal: '+',
  Minus: '-',
  Slash: '?',
  Backquote: '`',
  NumpadAdd: 'pad +',
  NumpadSubtract: 'pad -',
};

export function commandsOf(easel: Easel, stage: Stage, checker: Checker, actions: CommandActions) {
  const { kit, camera } = easel;
  const tool = (name: Tool, label: string, key: string): Command => ({
    label,
    keys: [key],
    run: () => Object.assign(kit, { tool: name }),
    isOn: () => kit.tool === name,
  });
  /** It does nothing while it is not possible. */
  const when = (isPossible: () => boolean, command: Command): Command => ({
    ...command,
    isPossible,
    run: () => isPossible() && command.run(),
  });
  const isSelected = (): boolean => easel.selection !== null;
  const hasPicture = (): boolean => {
    const { marks = [], markers = [] } = easel.selection ?? {};
    return marks.length > 0 || (markers.length === 1 && Boolean(markers[0].picture));
  };
  return {
    games: { label: 'Games', keys: ['KeyO', 'Ctrl+O'], run: actions.games },
    levels: { label: 'Levels', keys: ['Ctrl+E'], run: actions.levels },
    undo: { label: 'Undo', keys: ['Ctrl+Z'], run: () => easel.undo(), isPossible: () => easel.draft.canUndo },
    redo: {
      label: 'Redo',
      keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      run: () => easel.redo(),
      isPossible: () => easel.draft.canRedo,
    },
    pen: tool('pen', 'Pen', 'KeyB'),
    fill: {
      ...tool('fill', 'Fill', 'KeyU'),
      run: () => Object.assign(kit, { tool: kit.tool === 'fill' ? 'pen' : 'fill' }),
    },
    eraser: tool('eraser', 'Eraser', 'KeyE'),
    lasso: tool('lasso', 'Lasso', 'KeyT'),
    marker: tool('marker', 'Markers', 'KeyN'),
    hand: tool('hand', 'Hand', 'KeyV'),
    hero: when(hasPicture, { label: 'Hero', keys: ['Ctrl+G'], run: () => actions.cast(HERO) }),
    roles: when(hasPicture, { label: 'What is it?', short: 'It is...', keys: ['KeyY'], run: actions.roles }),
    settings: when(() => fieldsOf(easel.picked ?? { kind: '' }).length > 0, {
      label: 'Settings',
      keys: ['Ctrl+I'],
      run: actions.settings,
    }),
    copy: when(isSelected, { label: 'Copy', keys: ['Ctrl+D'], run: () => easel.copy() }),
    paste: when(() => kit.clip !== null, {
      label: 'Paste the last copy',
      short: 'Paste',
      keys: ['Ctrl+B'],
      run: () => easel.paste(),
    }),
    bin: when(isSelected, { label: 'Delete', keys: ['Delete', 'Backspace'], run: () => easel.removeSelection() }),
    check: { label: 'Check', keys: ['KeyC'], run: () => checker.toggle(), isOn: () => checker.isOpen },
    showMe: { label: 'Show me', keys: ['KeyH'], run: () => checker.showMe() },
    share: { label: 'Share', keys: ['Ctrl+Shift+S'], run: actions.share },
    save: { label: 'Save as SVG', short: 'SVG', keys: ['Ctrl+S'], run: actions.save },
    more: {
      label: 'More',
      keys: ['Backquote'],
      run: () => Object.assign(kit, { showsAll: !kit.showsAll }),
      isOn: () => kit.showsAll,
    },
    still: {
      label: 'Hold the game still',
      short: 'Still',
      keys: ['KeyF'],
      run: () => Object.assign(stage, { frozen: !stage.frozen }),
      isOn: () => stage.frozen,
    },
    page: {
      label: 'Whole page',
      short: 'Page',
      keys: ['KeyZ'],
      run: () => camera.togglePage(),
      isOn: () => camera.showsPage,
    },
    help: { label: 'Help', keys: ['Slash'], run: actions.help },
    thinner: { label: 'Thinner', keys: ['BracketLeft'], run: () => kit.stepWidth(-1) },
    wider: { label: 'Wider', keys: ['BracketRight'], run: () => kit.stepWidth(1) },
    closer: { label: 'Zoom in', keys: ['Equal', 'NumpadAdd'], run: () => camera.zoomBy(ZOOM_STEP) },
    farther: { label: 'Zoom out', keys: ['Minus', 'NumpadSubtract'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
  } satisfies Record<string, Command>;
}

/** What is written on a key. */
export const capOf = (key: string): string => CAPS[key] ?? key.replace(/^Key/, '');

/** A key with Ctrl or ⌘ goes by its letter, as in every program, and any other by its place, as in the game. */
export function commandFor(
  commands: Commands,
  { code, key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
): Command | undefined {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  const pressed = ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${letter}` : code;
  return Object.values(commands).find(({ keys }) => keys.includes(pressed));
}
