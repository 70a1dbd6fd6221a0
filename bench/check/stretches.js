// The stretches that a generated level is made of. Each begins and ends on safe floor, and can be crossed by the hero's
// size, speed and jump as the manual gives them, with room to spare. `u` runs along the way, and `h` up from the floor.

/** The widest gap, in px, is three quarters of a running jump, and the highest step is 85% of a standing one. */
const ABILITIES = { runner: { gap: 128, step: 68 }, triangle: { gap: 160, step: 80 } };

/** Each draws itself on a storey from `u`, and returns its length. */
export const STRETCHES = {
  hills(storey, u, { between }) {
    const [length, height] = [between(220, 380), between(25, 50)];
    const points = Array.from({ length: 25 }, (_, i) => [
      u + (length * i) / 24,
      height * Math.sin((Math.PI * i) / 24) ** 2 - 1,
    ]);
    storey.polygon('ground', points);
    return length;
  },

  pit(storey, u, { between, hero }) {
    const length = between(0.6, 1) * ABILITIES[hero].gap;
    storey.pit(u, length);
    return length;
  },

  stones(storey, u, { between, hero }) {
    const gap = () => between(0.5, 0.8) * ABILITIES[hero].gap;
    let at = u + gap();
    for (let left = Math.floor(between(2, 5)); left > 0; left--) {
      const width = between(36, 64);
      storey.box('ground', at, between(0, 30), width, 14);
      at += width + gap();
    }
    storey.pit(u, at - u);
    return at - u;
  },

  steps(storey, u, { between, hero }) {
    const [first, second] = [0, 0].map(() => between(0.6, 1) * ABILITIES[hero].step);
    storey.box('ground', u, first, 240, first + 2);
    storey.box('ground', u + 80, first + second, 80, second + 2);
    return 240;
  },

  spikes(storey, u, { between }) {
    const count = Math.floor(between(2, 5));
    storey.spikes(u, 0, 16 * count, 20);
    return 16 * count;
  },

  tunnel(storey, u, { between }) {
    const length = between(80, 200);
    storey.box('ground', u, storey.headroom + 2, length, storey.headroom + 2 - between(42, 56));
    return length;
  },

  ice(storey, u, { between, hero }) {
    const gap = between(0.5, 0.8) * ABILITIES[hero].gap;
    storey.box('ice', u, 0.5, 180, 12);
    storey.pit(u + 180, gap);
    return 180 + gap;
  },

  /** Between two kerbs, at which it turns. It can be jumped over, spiky or not. */
  walker(storey, u, { between, chance }) {
    const length = between(220, 320);
    for (const at of [u, u + length - 20]) storey.box('ground', at, 20, 20, 22);
    const name = `enemy speed=${Math.round(between(40, 100))}${chance(0.5) ? ' spiky' : ''}`;
    storey.box(name, u + between(50, length - 70), 25, 24, 24);
    return length;
  },

  /** It bobs over a pit, and is above any jump for a third of the time. */
  flier(storey, u, { between, hero }) {
    const length = between(0.6, 0.9) * ABILITIES[hero].gap;
    storey.pit(u, length);
    const name = `enemy flying vertical spiky range=100 speed=${Math.round(between(50, 80))}`;
    storey.box(name, u + length / 2 - 12, 132, 24, 24);
    return length;
  },

  /** Across a pit that no jump clears, under a ceiling that cannot be gripped. */
  ferry(storey, u, { between }) {
    const length = between(360, 560);
    storey.pit(u, length);
    storey.spikes(u, storey.headroom, length, -16);
    storey.line(`lift speed=${Math.round(between(60, 110))}`, [u + 52, 0], [u + length - 52, 0]);
    return length;
  },
};

/** Each fills a shaft that is `width` px wide from `u`, and leads up `rise` px to a floor that ends at `u`. */
export const ASCENTS = {
  ledges(storey, u, { rise }) {
    const count = Math.ceil(rise / 66);
    for (let i = 1; i <= count; i++) storey.box('oneway', u + (i === count ? 0 : 50), (rise * i) / count, 110, 8);
  },

  /** From side to side, with the last beside the floor above. */
  zigzag(storey, u, { width, rise }) {
    const count = Math.ceil(rise / 62);
    for (let i = 1; i < count; i++)
      storey.box('ground', (count - i) % 2 ? u : u + width - 70, (rise * i) / count, 70, 12);
  },

  lift(storey, u, { rise }) {
    storey.line('lift speed=80 oneway', [u + 54, 16], [u + 54, rise]);
  },
};
