// The loader and the check tell an artist what to do in an art tool. These say it with the studio's own tools.
import type { Problem } from '../../check/index.ts';
import type { Warning } from '../../level/index.ts';

/** By a warning's code: the words to replace, and the studio's. */
const REWORDINGS: Record<string, [RegExp, string]> = {
  'no-start': [
    /.+/,
    'Nothing is named "start", so one was chosen. Move it with the Lasso, or make a drawing the Hero.',
  ],
  'beyond-page': [/with area: .+/, 'by choosing the Area under Games.'],
  paper: [/load it with paper: .+/, 'choose the Paper under Games.'],
};

const FIXES: Record<string, string> = {
  'no-goal': 'Place the Goal from Markers, or lasso a drawing and say that it is the Goal.',
  'no-start': 'Move it with the Lasso, or make a drawing the Hero.',
  'buried-marker': 'Move it with the Lasso, or free it with the Eraser.',
  'sealed-marker': 'Open a way with the Eraser, or move it with the Lasso.',
  'deadly-marker': 'Move it with the Lasso, or draw ground under it with the Pen.',
  'hairline-gap': 'Close it with the Pen.',
  speck: 'Rub it out with the Eraser.',
  'narrow-gap': 'Widen it with the Eraser, or close it with the Pen.',
  'high-ledge': 'Draw a step with the Pen, or lower it with the Eraser.',
  'unreached-coin': 'Try for it yourself, and move it with the Lasso if you cannot get it either.',
  trap: 'Draw a way out with the Pen, or line it with Hazard.',
  'no-key': 'Lasso a drawing and say that it is a Key. Give both the same Colour in their Settings.',
  'no-door': 'Lasso a drawing and say that it is a Door. Give both the same Colour in their Settings.',
  'loose-pin': 'Move it with the Lasso onto a drawing that is a Body.',
};

export function rewordWarning({ code, message }: Warning): Warning {
  return { code, message: Object.hasOwn(REWORDINGS, code) ? message.replace(...REWORDINGS[code]) : message };
}

export function rewordProblem(problem: Problem): Problem {
  const { code, fix, message } = problem;
  // That one is about the whole drawing, and names the studio's Size already.
  if (message.startsWith('The drawing is too small'))
    return { ...problem, fix: fix.replace(/with --scale.*/, 'with Size under Games.') };
  return {
    ...problem,
    message: code === 'no-goal' ? 'There is no goal, so the level cannot be won.' : message,
    fix: Object.hasOwn(FIXES, code) ? FIXES[code] : rewordWarning({ code, message: fix }).message,
  };
}

export const rewordVerdict = (verdict: string): string =>
  verdict.startsWith('No goal')
    ? `No goal. ${FIXES['no-goal']}`
    : verdict.replace(/\bthe (runner|triangle)\b/, 'the hero');
