// A panel for each scene and a dot for each engine, all on one logarithmic scale.
import { ENGINES } from '../engines/list.js';
import { figure } from '../wording.js';

/** In px. Two panels side by side fit a page of the docs. */
const PANEL = { width: 440, label: 96, scale: 280, title: 30, row: 19, axis: 34 };
const COLUMNS = 2;
const MARGIN = 16;
const HEADING = 34;
const LINE = 17;
const COLOR = { ours: '#d1401f', peer: '#4a5a6a', text: '#1f2328', faint: '#667080', grid: '#dde1e6', paper: '#fff' };

const safe = (words) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The halo keeps a grid line from running through the letters. */
const text = (x, y, words, color, more = '') =>
  `<text x="${x}" y="${y}" fill="${color}" stroke="${COLOR.paper}" stroke-width="3" paint-order="stroke"${more}>${safe(words)}</text>`;

/** The powers of ten that span every time, and where a time falls among them, in px. */
function scaleOf(scenes) {
  const logs = scenes.flatMap(({ runs }) => Object.values(runs).map(({ median }) => Math.log10(median)));
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(low + 1, Math.ceil(Math.max(...logs)));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, i) => 10 ** (low + i)),
    place: (time) => Math.round(PANEL.label + (PANEL.scale * (Math.log10(time) - low)) / (high - low)),
  };
}

function panel({ title, runs, note }, { ticks, place }, rows) {
  const bottom = PANEL.title + rows * PANEL.row;
  const grid = ticks.flatMap((tick) => [
    `<path d="M${place(tick)} ${PANEL.title - 6}V${bottom - 4}" stroke="${COLOR.grid}"/>`,
    text(place(tick), bottom + 9, figure(tick), COLOR.faint, ' text-anchor="middle" font-size="11"'),
  ]);
  const fastestFirst = Object.entries(runs).sort(([, a], [, b]) => a.median - b.median);
  const dots = fastestFirst.flatMap(([engine, { median, stoppedAt }], i) => {
    const [x, y] = [place(median), PANEL.title + i * PANEL.row + 4];
    const [color, weight] = engine === 'garabato' ? [COLOR.ours, ' font-weight="bold"'] : [COLOR.peer, ''];
    return [
      text(0, y + 4, ENGINES[engine].label, color, weight),
      `<circle cx="${x}" cy="${y}" r="4.5" fill="${stoppedAt ? COLOR.paper : color}" stroke="${color}" stroke-width="1.5"/>`,
      text(x + 10, y + 4, figure(median), color, weight),
    ];
  });
  return [text(0, 14, note ? `${title} *` : title, COLOR.text, ' font-weight="bold" font-size="13"'), ...grid, ...dots];
}

export function drawChart(scenes, machine) {
  const scale = scaleOf(scenes);
  const rows = Math.max(...scenes.map(({ runs }) => Object.keys(runs).length));
  const panelHeight = PANEL.title + rows * PANEL.row + PANEL.axis;
  const panels = scenes.flatMap((scene, i) => {
    const [x, y] = [MARGIN + (i % COLUMNS) * PANEL.width, MARGIN + HEADING + Math.floor(i / COLUMNS) * panelHeight];
    return [`<g transform="translate(${x} ${y})">`, ...panel(scene, scale, rows), '</g>'];
  });
  const notes = [
    ...scenes.filter(({ note }) => note).map(({ note }) => `* ${note}`),
    `A hollow dot is a run that its time limit stopped early. ${machine}.`,
  ];
  const notesTop = MARGIN + HEADING + Math.ceil(scenes.length / COLUMNS) * panelHeight + 4;
  const [width, height] = [2 * MARGIN + COLUMNS * PANEL.width, notesTop + notes.length * LINE];
  const heading = 'Median ms a step, on a logarithmic scale: left is faster';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<title>${heading}</title>`,
    `<rect width="${width}" height="${height}" fill="${COLOR.paper}"/>`,
    text(MARGIN, MARGIN + 14, heading, COLOR.text, ' font-size="16"'),
    ...panels,
    ...notes.map((note, i) => text(MARGIN, notesTop + i * LINE, note, COLOR.faint)),
    '</svg>\n',
  ].join('\n');
}
