// What the command writes into an exported page, and the page reads back.

/** The element that holds the player's script, gzipped, in base 85. */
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

/** Base 85 is a fifteenth shorter than base64. Its digits are the 85 characters from `*`, with `!` in place of `<`. */
const ZERO = 42;

/** It is padded to a multiple of four bytes, and the first digit says by how many. */
export function toBase85(bytes: Uint8Array): string {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const digits = new Uint8Array(1 + 1.25 * padded.length).fill(ZERO + padded.length - bytes.length);
  for (let word = 0; word < padded.length / 4; word++) {
    for (let place = 5, rest = words.getUint32(4 * word); place > 0; place--, rest = Math.floor(rest / 85))
      digits[5 * word + place] = ZERO + (rest % 85);
  }
  return new TextDecoder().decode(digits).replaceAll('<', '!');
}

export function fromBase85(given: string): Uint8Array<ArrayBuffer> {
  const text = given.replaceAll('!', '<');
  const words = new DataView(new ArrayBuffer(((text.length - 1) / 5) * 4));
  for (let word = 0; word < words.byteLength / 4; word++) {
    let value = 0;
    for (let place = 1; place <= 5; place++) value = 85 * value + text.charCodeAt(5 * word + place) - ZERO;
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - (text.charCodeAt(0) - ZERO));
}

/** The text of any other of these elements is base64. */
export function bytesIn({ textContent }: HTMLElement): Uint8Array<ArrayBuffer> {
  const text = atob(textContent);
  const bytes = new Uint8Array(text.length);
  // Many times faster than Uint8Array.from with a function.
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
