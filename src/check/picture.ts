import { checkObject, invalid } from '../errors.ts';
import { checkLevel } from '../game/rooms.ts';
import type { Level } from '../level/level.ts';
import type { Color, Pixels } from '../terrain/pixels.ts';
import { badgesFor, legsIn, REACHED, ROUTE } from './badges.ts';
import type { Problem } from './problems/problem.ts';
import { circleOf, cornersOf, dot, flattened, lineWidthFor, stroke, tint, writeNumber } from './raster.ts';
import type { Solution } from './solution.ts';

const WHITE: Color = [255, 255, 255];
export const START: Color = [6, 167, 125];
export const GOAL: Color = [240, 180, 0];
const OTHER: Color = [110, 110, 120];
/** How strongly the area reached is tinted. */
const WASH = 0.25;
/** In line widths. */
const BADGE_RADIUS = 7;

/** The level with its markers, its problems by their numbers in the list, and the route and the area that a search reached. */
export function drawReport(
  level: Level,
  report: { problems?: readonly Problem[]; solution?: Solution | null },
): Pixels {
  checkLevel(level);
  const { problems = [], solution } = checkObject('report', report, 'the result of `await checkLevel(level)`');
  if (Array.isArray(report)) throw invalid('report', 'an object such as { problems }', report);
  if (!Array.isArray(problems)) throw invalid('report.problems', 'a list from `findProblems`', problems);
  if (solution && !(solution.route && solution.reached))
    throw invalid('report.solution', 'the result of `await solveLevel(level)`', solution);
  const picture = flattened(level);
  const line = lineWidthFor(level);
  if (solution) wash(picture, level, solution.reached);
  drawMarkers(picture, level, line);
  if (solution) drawRoute(picture, solution, line);
  const radius = BADGE_RADIUS * line;
  const page = { left: 0, top: 0, right: level.width, bottom: level.height };
  for (const { number, color, ring, disc } of badgesFor(problems, page, radius)) {
    stroke(picture, circleOf(ring, radius), 2.5 * line, WHITE);
    stroke(picture, circleOf(ring, radius), 1.25 * line, color);
    dot(picture, disc, 2 * radius + line, WHITE);
    dot(picture, disc, 2 * radius - line / 2, color);
    writeNumber(picture, number, disc, radius * (number < 100 ? 0.9 : 0.65), WHITE);
  }
  return picture;
}

function wash(picture: Pixels, { terrain }: Level, { side, cells }: Solution['reached']): void {
  for (const cell of cells.filter(({ room }) => room === undefined)) {
    const [left, top] = [cell.x - side / 2, cell.y - side / 2];
    for (let y = Math.max(0, top); y < Math.min(picture.height, top + side); y++) {
      for (let x = Math.max(0, left); x < Math.min(picture.width, left + side); x++)
        if (!terrain.hitTest(x, y)) tint(picture, x, y, REACHED, WASH);
    }
  }
}

function drawMarkers(picture: Pixels, { markers }: Level, line: number): void {
  for (const marker of markers) {
    const { kind, points, width, height } = marker;
    if (kind === 'start') dot(picture, marker, 5 * line, START);
    else if (kind === 'goal') stroke(picture, cornersOf(marker), line, GOAL);
    else if (kind === 'coin') stroke(picture, circleOf(marker, Math.max(width, height, 4 * line) / 2), line, GOAL);
    else if (kind === 'lift' || kind === 'rope') stroke(picture, points, line / 2, OTHER);
    else if (['enemy', 'crate', 'checkpoint'].includes(kind)) stroke(picture, cornersOf(marker), line / 2, OTHER);
  }
}

/** A route that did not win ends in a cross. */
function drawRoute(picture: Pixels, { route, nearest }: Solution, line: number): void {
  for (const leg of legsIn(route)) {
    stroke(picture, leg, 2 * line, WHITE);
    stroke(picture, leg, line, ROUTE);
  }
  if (!nearest || nearest.room !== undefined) return;
  const corners = cornersOf({ ...nearest, width: 7 * line, height: 7 * line });
  for (const i of [0, 1]) stroke(picture, [corners[i], corners[i + 2]], 1.5 * line, ROUTE);
}
