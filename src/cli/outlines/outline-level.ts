import type { Point } from '../../geometry/point.ts';
import { LEDGE } from '../../geometry/segment.ts';
import type { Level, Marker } from '../../level/index.ts';
import type { Material } from '../../terrain/materials.ts';
import { type Side, withBorders } from './borders.ts';
import { meshOf, ROUNDING, UNITS } from './mesh.ts';
import { nest, type Region } from './nest.ts';
import { convexPiecesOf, withoutHoles } from './pieces.ts';
import { simplify } from './simplify.ts';

/** What every format is written from, in px. */
export interface Outlines {
  width: number;
  height: number;
  tolerance: number;
  /** Of the materials that are drawn. */
  layers: Layer[];
  markers: Marker[];
}

export interface Layer {
  name: string;
  color: string;
  properties: { friction: number; bounce: number; surfaceSpeed: number; hurts: boolean; oneWay: boolean };
  polygons: Region[];
}

/** What a polygon may be: anything, anything without a hole, or convex. */
type Cut = 'none' | 'holes' | 'convex';

export function outlineLevel(
  { terrain, markers }: Pick<Level, 'terrain' | 'markers'>,
  tolerance: number,
  cut: Cut,
): Outlines {
  const { width, height, collider } = terrain;
  const oneWay = collider.materials[LEDGE].name;
  const segments = terrain.segments();
  const ground = segments.filter(({ material }) => material !== oneWay);
  const ledges = segments.filter(({ material }) => material === oneWay);
  // Ledges may overlap the ground, so each is simplified without regard to the other.
  const loops = [withBorders(ground, collider), ledges].flatMap((sides) => simplifiedLoops(sides, tolerance));
  const layers = collider.materials.map((material) => {
    const regions = nest(loops.filter((loop) => loop.material === material.name).map(({ points }) => points));
    const polygons = regions.flatMap((region) => cutUp(region, cut));
    return layerOf(material, material.name === oneWay, polygons.map(inPixels));
  });
  return {
    width,
    height,
    tolerance,
    layers: layers.filter(({ polygons }) => polygons.length > 0),
    markers: markers.map(roundedMarker),
  };
}

function simplifiedLoops(sides: Side[], tolerance: number): { material: string; points: Point[] }[] {
  const { vertices, loops } = meshOf(sides);
  simplify(vertices, Math.max(0, tolerance * UNITS - ROUNDING));
  return loops.map(({ material, points }) => ({ material, points: points.filter(({ links }) => links.length > 0) }));
}

function cutUp(region: Region, cut: Cut): Region[] {
  if (cut === 'none') return [region];
  return (cut === 'convex' ? convexPiecesOf : withoutHoles)(region).map((points) => ({ points, holes: [] }));
}

function inPixels({ points, holes }: Region): Region {
  const scaled = (loop: Point[]): Point[] => loop.map(({ x, y }) => ({ x: x / UNITS, y: y / UNITS }));
  return { points: scaled(points), holes: holes.map(scaled) };
}

function layerOf(material: Material, oneWay: boolean, polygons: Region[]): Layer {
  const { name, friction, bounce, surfaceSpeed, hurts } = material;
  const color = `#${Buffer.from(material.color).toString('hex')}`;
  return { name, color, properties: { friction, bounce, surfaceSpeed, hurts, oneWay }, polygons };
}

/** To the units of the polygons, so that no number is written with more than two decimals. */
export const rounded = (value: number): number => Math.round(value * UNITS) / UNITS + 0;

function roundedMarker(marker: Marker): Marker {
  const { kind, name, properties } = marker;
  const [x, y, width, height] = [marker.x, marker.y, marker.width, marker.height].map(rounded);
  const points = marker.points.map((point) => ({ x: rounded(point.x), y: rounded(point.y) }));
  return { kind, name, x, y, width, height, points, properties };
}
