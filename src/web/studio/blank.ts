// A new page: squared paper with a pale wash, and two banks with nothing between them.
import { UNNAMED } from './work.ts';

/** In px. `bank` is how far each bank reaches in, and `rise` how much higher the far one is. */
const PAGES = {
  usual: { width: 1200, height: 640, bank: 300, rise: 0 },
  long: { width: 4000, height: 900, bank: 300, rise: 0 },
  /** An upright phone shows all of it. Its gap could be jumped, but not its rise. */
  narrow: { width: 448, height: 480, bank: 120, rise: 140 },
};
/** A window of fewer CSS px across gets the narrow page. */
const NARROW = 540;
/** In px: the side of a square, the near bank's height, and how often the wash repeats. */
const SQUARE = 40;
const BANK_HEIGHT = 170;
const REPEAT = 1200;

/** The waves of the grass's lower edge, from the lip backwards. */
const WAVES = [
  { x: 190, y: 28 },
  { x: 120, y: 26 },
  { x: 50, y: 29 },
];

/** Its top is at y = 0, its lip at x = 300, and its back at x = `back`. */
function bankOf(back: number): string {
  const top = `M${back} 0Q${(back + 270) / 2}-8 286 1Q306 4 298 28`;
  const waves = WAVES.filter(({ x }) => x > back).map(({ x, y }) => `T${x} ${y}`);
  return `<g stroke="#2b2d42" stroke-width="3">
      <path d="${top}Q262 70 272 110T244 180 232 250 205 330H${back}z" fill="#e3cba5"/>
      <path d="${top}Q270 36 250 26${waves.join('')}T${back} 26z" fill="#a9cf9b"/>
    </g>
    <g stroke="#a88a5e" stroke-width="2" fill="#f1e4cb">
      <path d="M246 58l-20 22m26-4-26 28m22-2-22 24m14 4-16 18m-8 56-18 20m18-4-22 24" fill="none"/>
      <path d="M52 88c2-14 28-14 30-1 0 9-29 11-30 1zm34 10c2-7 14-7 14 0s-14 6-14 0zm92 26c2-11 22-11 23-1 0 8-22 9-23 1z"/>
    </g>`;
}

/** Too pale to be taken for ground, and with no line of ink. */
const CLOUD = 'c-34 0-30-30-4-29 2-30 46-36 58-12 18-14 46-2 42 17 30-2 30 24 4 24z';
const CLOUDS = `<path d="M60 130${CLOUD}M600 120${CLOUD}M860 190${CLOUD}" fill="#fffdf7"/>`;
const SKY = '<path d="M0 0H1200V190Q1040 200 900 240T560 200 250 190 0 190z" fill="#e9f0ec"/>';
const HILLS = `<path d="M0 0Q170-10 300-64T600-30 900-80 1200 0V${BANK_HEIGHT}H0z" fill="#eef0dd"/>
    <path d="M0 90Q260 90 440 52T800 70 1200 90V${BANK_HEIGHT}H0z" fill="#e4ebd3"/>`;
const SUN = '<circle cx="340" cy="110" r="58" fill="#f4f0d8"/><circle cx="342" cy="108" r="38" fill="#fbe7ae"/>';

const layer = (name: string, ...content: string[]): string =>
  `<g id="${name}" inkscape:groupmode="layer" inkscape:label="${name}">\n  ${content.join('\n  ')}\n</g>`;

const every = (step: number, length: number, draw: (at: number) => string): string =>
  Array.from({ length: Math.ceil(length / step) }, (_, i) => draw(step * i)).join('');

export function blankPage(isLong: boolean): File {
  const { width, height, bank, rise } = PAGES[isLong ? 'long' : innerWidth < NARROW ? 'narrow' : 'usual'];
  const top = height - BANK_HEIGHT;
  // A bank ends just beyond the page, or the loader would warn that most of the ground is left out.
  const bankAt = (transform: string): string =>
    `<g transform="${transform} translate(${bank - 300})" stroke-linejoin="round" stroke-linecap="round">\n    ${bankOf(290 - bank)}\n  </g>`;
  const wash = (x: number): string =>
    `<g transform="translate(${x})">${SKY}${CLOUDS}<g transform="translate(0 ${top})">${HILLS}</g></g>`;
  const squares = every(SQUARE, width, (x) => `M${x} 0V${height}`) + every(SQUARE, height, (y) => `M0 ${y}H${width}`);
  const layers = [
    layer(
      'background',
      `<rect width="${width}" height="${height}" fill="#faf5e8"/>`,
      every(REPEAT, width, wash),
      SUN,
      `<path d="${squares}" transform="translate(-.5 -.5)" fill="none" stroke="#dde5de"/>`,
    ),
    layer('ground', bankAt(`translate(0 ${top})`), bankAt(`translate(${width} ${top - rise}) scale(-1 1)`)),
    layer(
      'markers',
      `<rect id="start" x="${bank / 2 - 26}" y="${top - 40}" width="32" height="32" fill="#06a77d"/>`,
      `<rect id="goal" x="${width - bank / 2}" y="${top - rise - 75}" width="40" height="72" fill="#e63946"/>`,
    ),
  ];
  const text = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${layers.join('\n')}
</svg>`;
  return new File([text], `${UNNAMED}.svg`);
}
