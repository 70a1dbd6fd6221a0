// A name for a new game, until its maker has a better one.

const MOODS = 'wobbly inky sleepy brave crooked lucky muddy secret stormy tiny windy hasty'.split(' ');
const PLACES = 'bridge meadow canyon island tower valley garden cavern journey summit river trail'.split(' ');

const anyOf = (words: string[]): string => words[Math.floor(Math.random() * words.length)];

export const newTitle = (): string => `The ${anyOf(MOODS)} ${anyOf(PLACES)}`;
