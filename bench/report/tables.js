// The results as Markdown. A part that was not run has no table.
import { ENGINES } from '../engines/list.js';
import { errorOf, figure, percent } from '../wording.js';

function table(heads, rows) {
  if (rows.length === 0) return [];
  const line = (cells) => `| ${cells.join(' | ')} |`;
  return [[heads, heads.map(() => '---'), ...rows].map(line).join('\n')];
}

/** A column for each engine that ran. A row has a `title`, the `runs`, how to write a `cell`, and any cells `after`. */
function byEngine(corner, rows, after = []) {
  const engines = Object.keys(ENGINES).filter((engine) => rows.some(({ runs }) => runs[engine]));
  const cells = ({ runs, cell }) => engines.map((engine) => (runs[engine] ? cell(runs[engine]) : ''));
  return table(
    [corner, ...engines.map((engine) => ENGINES[engine].label), ...after],
    rows.map((row) => [row.title, ...cells(row), ...(row.after ?? [])]),
  );
}

const standing = ({ ratio, rival }) => [ratio ? `${figure(ratio)}× ${ENGINES[rival].label}` : ''];

function times(scenes) {
  const cell = ({ median, stoppedAt }) => (stoppedAt ? `(${figure(median)})` : figure(median));
  const rows = scenes.map((scene) => ({ ...scene, cell, after: standing(scene) }));
  const stopped = scenes.some(({ runs }) => Object.values(runs).some(({ stoppedAt }) => stoppedAt));
  return [
    ...byEngine('median ms a step', rows, ['speed']),
    ...(stopped ? ['A time in brackets is from a run that its cap stopped early, whose quality is not judged.'] : []),
    ...new Set(scenes.flatMap(({ note }) => note ?? [])),
  ];
}

function landings(scenes) {
  const cell = ({ landing }) => (landing ? figure(landing) : '');
  const rows = scenes.map(({ title, runs, landing }) => ({ title, runs, cell, after: standing(landing) }));
  return byEngine('the landing: mean ms of the first 120 steps', rows, ['speed']);
}

function quality(scenes) {
  const rows = scenes.flatMap(({ title, runs, fault, limits }) => [
    ...Object.keys(limits ?? runs.garabato?.quality ?? {}).map((name) => ({
      title: `${title}, ${name}${limits ? ` (limit ${figure(100 * limits[name])}%)` : ''}`,
      runs,
      cell: (run) => (run.quality ? percent(run.quality[name]) : ''),
    })),
    { title: `${title}, ${fault}`, runs, cell: (run) => run.faults ?? '' },
  ]);
  return byEngine('at the last step', rows);
}

function snapshots({ runs, ...rest }) {
  const row = (title, cell, after = ['']) => ({ title, runs, cell, after });
  const rows = [
    row('save + restore, ms', ({ save, restore }) => `${figure(save)} + ${figure(restore)}`, standing(rest)),
    row('size, kB', ({ bytes }) => figure(bytes / 1000)),
    row('replays exactly', ({ exact }) => (exact ? 'yes' : 'no')),
  ];
  return byEngine('a snapshot of the pile', rows, ['speed']);
}

function sampleErrors({ errors }) {
  const row = (error) => [`${error.title}: ${error.name}`, errorOf(error.garabato, error), errorOf(error.box2d, error)];
  return table(['the error in a sample', 'Garabato', 'Box2D'], errors.map(row));
}

/** Parts with the same title share a table. */
function checks(parts) {
  const row = ({ label, value, unit, detail }) => [label, `${figure(value)}${unit}${detail ? ` (${detail})` : ''}`];
  const rowsOf = (title) => parts.filter((part) => part.title === title).flatMap((part) => part.checks.map(row));
  return [...new Set(parts.map(({ title }) => title))].flatMap((title) => table([title, 'measured'], rowsOf(title)));
}

export function writeTables(results) {
  const parts = Object.values(results);
  const scenes = parts.filter(({ fault }) => fault);
  return [
    ...times(scenes.filter(({ target }) => target)),
    ...landings(scenes.filter(({ landing }) => landing)),
    ...quality(scenes),
    ...(results.samples ? sampleErrors(results.samples) : []),
    ...(results.snapshot ? snapshots(results.snapshot) : []),
    ...checks(parts.filter((part) => part.checks)),
  ].join('\n\n');
}
