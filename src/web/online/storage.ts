// What the page remembers: the player's name and colour for next time, and this tab's seat through a reload.
import type { Profile } from '../../net/index.ts';
import { COLORS, checkProfile } from '../../net/profile.ts';

const PROFILE = 'garabato-online-profile';
const TICKET = 'garabato-online-ticket';

/** A browser may refuse storage, and the game goes on without it. */
function attempt<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export function recallProfile(): Profile {
  const color = COLORS[Math.floor(Math.random() * COLORS.length)];
  return { name: '', color, ...attempt(() => checkProfile(JSON.parse(localStorage.getItem(PROFILE) ?? '{}'))) };
}

export const keepProfile = (profile: Profile): void =>
  void attempt(() => localStorage.setItem(PROFILE, JSON.stringify(profile)));

/** A ticket begins with the name of its room. */
export function recallTicket(room: string | null): string | undefined {
  const ticket = attempt(() => sessionStorage.getItem(TICKET));
  return ticket?.startsWith(`${room}:`) ? ticket : undefined;
}

export const keepTicket = (ticket: string): void => void attempt(() => sessionStorage.setItem(TICKET, ticket));
