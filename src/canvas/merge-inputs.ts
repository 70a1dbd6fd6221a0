import type { Input } from '../types/input.ts';

/** Several devices as one. A button is down if it is on any of them, and the first that moves decides `move`. */
export function mergeInputs(...inputs: Input[]): Input {
  const any = (control: keyof Input): boolean => inputs.some((input) => input[control]);
  return {
    move: inputs.find(({ move }) => move)?.move ?? 0,
    jump: any('jump'),
    down: any('down'),
    grip: any('grip'),
    up: any('up') || undefined,
    dash: any('dash') || undefined,
    action: any('action') || undefined,
  };
}
