import { invalid } from '../errors.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

/** How a player appears to the others. */
export interface Profile {
  /** Any text of up to 20 characters. Show it as text, never as HTML. */
  readonly name: string;
  /** Such as '#ff8c42'. */
  readonly color: string;
}

/** A colour for each seat. */
export const COLORS = ['#ff8c42', '#4cb5e6', '#7ac74f', '#f472b6', '#ffd23f', '#a78bfa', '#2ec4b6', '#e63946'];

/** Control characters, and the marks that would turn round the text after a name. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** What is left out, or blank, is left out of the result. */
export function checkProfile({ name, color }: { name?: unknown; color?: unknown }): Partial<Profile> {
  const text = typeof name === 'string' ? name.replace(UNPRINTABLE, ' ').trim() : null;
  if (name != null && (text === null || [...text].length > MAX_NAME_LENGTH))
    throw invalid('name', `text of up to ${MAX_NAME_LENGTH} characters`, name);
  if (color != null && (typeof color !== 'string' || !/^#(?:[\da-f]{3}){1,2}$/i.test(color)))
    throw invalid('color', "a colour such as '#ff8c42'", color);
  return { ...(text && { name: text }), ...(typeof color === 'string' && { color }) };
}

export const defaultProfile = (seat: number): Profile => ({ name: `Player ${seat + 1}`, color: COLORS[seat] });
