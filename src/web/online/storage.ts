// What the page remembers: the player's name and colour for next time, and this tab's seat through a reload.
import type { Profile } from '../../net/index.ts';
import { COLORS, checkProfile } from '../../net/profile.ts';
import { tryStorage } from '../shell/try-storage.ts';

const PROFILE = 'garabato-online-profile';
const TICKET = 'garabato-online-ticket';

export function recallProfile(): Profile {
  const color = COLORS[Math.floor(Math.random() * COLORS.length)];
  return { name: '', color, ...tryStorage(() => checkProfile(JSON.parse(localStorage.getItem(PROFILE) ?? '{}'))) };
}

export const keepProfile = (profile: Profile): void =>
  void tryStorage(() => localStorage.setItem(PROFILE, JSON.stringify(profile)));

/** A ticket begins with the name of its room. */
export function recallTicket(room: string | null): string | undefined {
  const ticket = tryStorage(() => sessionStorage.getItem(TICKET));
  return ticket?.startsWith(`${room}:`) ? ticket : undefined;
}

export const keepTicket = (ticket: string): void => void tryStorage(() => sessionStorage.setItem(TICKET, ticket));
