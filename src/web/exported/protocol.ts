// What the command writes into an exported page, and the page reads back.

/** The element that holds the player's script, gzipped. */
export const PLAYER_ID = 'player';
/**
 * The elements that hold a baked level each, in playing order. Each has a `data-id`, a `data-title`, and `data-former-ids`
 * with spaces between them.
 */
export const LEVEL_CLASS = 'level';
/** The elements that hold a level's other rooms. Each has the level's id as `data-of`, and a `data-room`, as the level has then. */
export const ROOM_CLASS = 'room';
/** The element that holds the user's bundled rules, if there are any. */
export const RULES_ID = 'rules';
/** What is shown until the game is. */
export const WAITING_ID = 'waiting';

/** Such an element's text is base64. */
export function bytesIn({ textContent }: HTMLElement): Uint8Array<ArrayBuffer> {
  const text = atob(textContent);
  const bytes = new Uint8Array(text.length);
  // Many times faster than Uint8Array.from with a function.
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
