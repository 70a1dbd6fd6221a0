// A waltz for a music box, in semitones from middle C.

/** Each bar's bass note, the third above it, and the melody's three beats. Null is a rest. */
const BARS: [bass: number, third: number, ...melody: (number | null)[]][] = [
  [-12, 4, 16, 19, 21],
  [-15, 3, 19, null, 16],
  [-19, 4, 14, 12, 9],
  [-17, 4, 14, null, null],
  [-12, 4, 16, 19, 24],
  [-15, 3, 21, null, 19],
  [-10, 3, 21, 17, 14],
  [-17, 4, 19, null, null],
  [-19, 4, 21, 24, 21],
  [-12, 4, 19, null, 16],
  [-10, 3, 17, 21, 17],
  [-17, 4, 14, null, 19],
  [-12, 4, 16, 12, 16],
  [-19, 4, 17, null, 21],
  [-17, 4, 19, 14, 11],
  [-12, 4, 12, null, null],
];

/** In seconds. */
export const BEAT = 0.42;

/** The notes that begin on a beat. The melody sits out every other round, so that it does not wear. */
export function notesOn(beat: number): number[] {
  const bar = Math.floor(beat / 3);
  const [bass, third, ...melody] = BARS[bar % BARS.length];
  const sung = Math.floor(bar / BARS.length) % 2 ? null : melody[beat % 3];
  const under = bass + [0, 12 + third, 19][beat % 3];
  return sung === null ? [under] : [under, sung];
}
