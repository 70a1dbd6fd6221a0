// npm run pictures: the README's animation, the map, the studio, and the pictures in docs/drawing.md, each of which shows a
// drawing beside what the loader really makes of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { checkLevel, drawReport } from '../dist/check.js';
import { loadLevel } from '../dist/level.js';
import { film } from './film.js';
import { inGame } from './in-game.js';
import { drawHero } from './studio-picture.js';

const [WIDTH, HEIGHT, GAP, TITLE] = [400, 240, 20, 34];
const INK = '#2b2d42';
const MATERIALS = { solid: INK, ice: '#58b4e0', hazard: '#e63946', oneway: '#be9664' };

const svg = (content, width = WIDTH, height = HEIGHT) =>
  `<svg width="${width}" height="${height}" font-size="13" stroke-linejoin="round" stroke-linecap="round">${content}</svg>`;
const text = (x, y, words, more = '') => `<text x="${x}" y="${y}" text-anchor="middle" ${more}>${words}</text>`;
const sheet = (fill) => `<rect width="100%" height="100%" fill="${fill}"/>`;

async function render(drawing, scale = 1) {
  const { terrain } = await loadLevel(drawing, { solid: 'alpha', names: false, scale });
  return terrain.toPixels();
}

const toPng = ({ width, height, data }) => PNG.sync.write({ width, height, data: Buffer.from(data) }, { colorType: 2 });
const image = (pixels) =>
  `<image width="${WIDTH}" height="${HEIGHT}" href="data:image/png;base64,${toPng(pixels).toString('base64')}"/>`;

/** Each material in a colour of its own, and each marker as a labelled box. */
function outcome({ terrain, markers, warnings }) {
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const color = MATERIALS[terrain.materialAt(pixel % WIDTH, Math.floor(pixel / WIDTH))];
    if (color) data.set(Buffer.from(color.slice(1), 'hex'), 4 * pixel);
  }
  const isGuessed = ({ kind }) => kind === 'start' && warnings.some(({ code }) => code === 'no-start');
  const box = ({ kind, x, y, width, height }) =>
    `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" fill="none" stroke="#06a77d" stroke-width="2"/>${text(x, y - height / 2 - 6, kind, 'fill="#047857"')}`;
  return (
    image({ width: WIDTH, height: HEIGHT, data }) + markers.map((each) => (isGuessed(each) ? '' : box(each))).join('')
  );
}

async function save(name, titles, panels) {
  const framed = panels.map(
    (
      panel,
      i,
    ) => `<g transform="translate(${GAP + i * (WIDTH + GAP)} ${TITLE})">${text(WIDTH / 2, -11, titles[i], 'font-size="15"')}
      ${svg(panel)}<rect width="${WIDTH}" height="${HEIGHT}" fill="none" stroke="#999"/></g>`,
  );
  const whole = svg(sheet('#fff') + framed.join(''), GAP + panels.length * (WIDTH + GAP), TITLE + HEIGHT + GAP);
  writeFileSync(new URL(`../docs/images/${name}.png`, import.meta.url), toPng(await render(whole)));
}

const HILL = 'M-5 190C60 150 100 200 160 200H405V245H-5z';

const named = `<g id="background">${sheet('#dff1f7')}<circle cx="350" cy="40" r="22" fill="#ffe9a8"/></g>
  <path id="hill" d="${HILL}" fill="#8fbf6f"/><rect id="ice" x="165" y="200" width="70" height="14" fill="#a8daf0"/>
  <path id="hazard" d="M260 200l10-22 10 22 10-22 10 22z" fill="#777"/>
  <rect id="oneway" x="200" y="120" width="100" height="9" fill="#d9b382"/>
  <circle id="start" cx="50" cy="140" r="13" fill="#06a77d"/><circle id="coin" cx="250" cy="80" r="9" fill="#ffc21f"/>
  <path id="goal" d="M350 200V150l28 12-24 12v26z" fill="#e63946"/>`;
const names = [
  [275, 34, 'background'],
  [70, 220, 'hill'],
  [200, 192, 'ice'],
  [280, 170, 'hazard'],
  [170, 129, 'oneway'],
  [50, 118, 'start'],
  [220, 85, 'coin'],
  [364, 142, 'goal'],
];
await save(
  'names',
  ['Name the shapes…', '…and each is ground, a marker or scenery'],
  [named + names.map((name) => text(...name)).join(''), outcome(await loadLevel(svg(named)))],
);

const samples = [
  ['filled, any colour', '<circle r="32" fill="#f4c95d"/>'],
  ['no fill', '<circle r="32" fill="none" stroke="#9b7ede" stroke-width="5"/>'],
  ['a hole', '<path d="M-32-32H32V32H-32zM-16-16V16H16V-16z" fill="#8fbf6f"/>'],
  ['1 px wide', '<path d="M-40 20Q0-60 40 20" fill="none" stroke="#000"/>'],
  ['60% opaque', '<circle r="32" fill="#2a6fdb" opacity=".6"/>'],
  ['40% opaque', '<circle r="32" fill="#2a6fdb" opacity=".4"/>'],
];
const arranged = (pick) =>
  samples
    .map(
      (sample, i) =>
        `<g transform="translate(${70 + 130 * (i % 3)} ${50 + 112 * Math.floor(i / 3)})">${pick(sample)}</g>`,
    )
    .join('');
const [shapes, labels] = [arranged(([, shape]) => shape), arranged(([label]) => text(0, 54, label))];
await save(
  'solid',
  ['What is drawn', 'What is solid'],
  [shapes + labels, outcome(await loadLevel(svg(shapes))) + labels],
);

const painted = await render(
  svg(`${sheet('#fff')}<g shape-rendering="crispEdges"><path d="${HILL}"/><path d="M165 203h70" stroke="#00a2e8" stroke-width="10"/>
  <path d="M260 200l10-22 10 22 10-22 10 22z" fill="#ed1c24"/><path d="M130 110q50 25 110-5" fill="none" stroke="#000" stroke-width="7"/>
  <circle cx="50" cy="140" r="11" fill="#22b14c"/><circle cx="360" cy="175" r="14" fill="#fff200"/></g>`),
);
await save(
  'colors',
  ['A flat PNG', 'With --colors paint'],
  [image(painted), outcome(await loadLevel(toPng(painted), { colors: 'paint' }))],
);

const photo = await render(
  svg(`<radialGradient id="light" cx=".2" cy=".1" r="1.1"><stop stop-color="#f3ead6"/><stop offset="1" stop-color="#8d846f"/></radialGradient>
  ${sheet('url(#light)')}<g fill="none" stroke="#232c66" stroke-width="3">
  <path d="M15 120q5 75 60 78t95-12 80 20 135-45M160 105q40 12 85-6"/><circle cx="310" cy="75" r="34"/>
  <path d="M30 40L390 130M60 225L380 15" stroke-width="1.4" stroke-dasharray="0 47"/></g>`),
);
const shot = encode(photo, 85).data;
await save(
  'photo',
  ['Pen on paper, with uneven light and specks', 'What is solid'],
  [image(photo), outcome(await loadLevel(shot))],
);

const [, drawing] = /^```svg$(.*?)^```/ms.exec(readFileSync(new URL('../docs/check.md', import.meta.url), 'utf8'));
const cave = await loadLevel(drawing.trim());
const report = await checkLevel(cave, { solve: true });
writeFileSync(new URL('../docs/images/check.png', import.meta.url), toPng(drawReport(cave, report)));

writeFileSync(new URL('../docs/images/game.webp', import.meta.url), await film());

const map = await inGame({ width: 1000, height: 600 }, async (page) => {
  await page.getByRole('button', { name: 'Levels' }).last().click();
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  return page.screenshot({ type: 'jpeg', quality: 80, animations: 'disabled' });
});
writeFileSync(new URL('../docs/images/map.jpg', import.meta.url), map);

const studio = await inGame({ width: 1100, height: 620 }, drawHero);
writeFileSync(new URL('../docs/images/studio.png', import.meta.url), studio);
