// What there is to draw with, and which of it is in hand.
import type { Point } from '../../index.ts';
import type { IconName } from './icons.ts';
import type { Clip } from './operations.ts';

export type Tool = 'pen' | 'fill' | 'eraser' | 'lasso' | 'marker' | 'hand';

/** The colours are those that the terrain paints with. */
export const MATERIALS = [
  { name: 'solid', label: 'Ground', about: 'plain ground', color: '#2b2d42' },
  { name: 'rock', label: 'Rock', about: 'cannot be dug', color: '#6c757d' },
  { name: 'ice', label: 'Ice', about: 'slippery', color: '#a8daf0' },
  { name: 'bouncy', label: 'Bouncy', about: 'throws you back', color: '#f082be' },
  { name: 'sticky', label: 'Sticky', about: 'slows you down', color: '#8caa3c' },
  { name: 'hazard', label: 'Hazard', about: 'hurts', color: '#e63946' },
  { name: 'oneway', label: 'Ledge', about: 'jump up through it', color: '#be9664' },
  { name: 'background', label: 'Scenery', about: 'only to look at, behind the ground', color: '#b7d3a8' },
] as const;

export const PALETTE = {
  Ink: '#2b2d42',
  Red: '#e63946',
  Orange: '#ff8c42',
  Yellow: '#ffd23f',
  Green: '#57a773',
  Blue: '#4ea8de',
  Purple: '#9b7ede',
  Pink: '#f7a8c4',
  Brown: '#9c6644',
  Sand: '#e3cba5',
  Grey: '#9aa0a6',
  White: '#fffaf0',
};

export interface Stamp {
  /** As a shape in a drawing would be named. */
  name: string;
  label: string;
  icon: IconName;
  /** Its box, in px. For a line, how far it goes if it is tapped and not dragged out. */
  size: Point;
  isLine?: boolean;
}

export const STAMPS: readonly Stamp[] = [
  { name: 'start', label: 'Start', icon: 'triangle', size: { x: 32, y: 32 } },
  { name: 'start runner', label: 'Runner', icon: 'runner', size: { x: 16, y: 32 } },
  { name: 'goal', label: 'Goal', icon: 'goal', size: { x: 40, y: 72 } },
  { name: 'checkpoint', label: 'Respawn', icon: 'checkpoint', size: { x: 28, y: 52 } },
  { name: 'coin', label: 'Coin', icon: 'coin', size: { x: 18, y: 18 } },
  { name: 'enemy', label: 'Enemy', icon: 'enemy', size: { x: 30, y: 26 } },
  { name: 'enemy spiky', label: 'Spiky', icon: 'spiky', size: { x: 30, y: 26 } },
  { name: 'enemy flying', label: 'Flier', icon: 'flier', size: { x: 28, y: 24 } },
  { name: 'crate', label: 'Crate', icon: 'crate', size: { x: 36, y: 36 } },
  { name: 'rope', label: 'Rope', icon: 'rope', size: { x: 0, y: 140 }, isLine: true },
  { name: 'lift', label: 'Lift', icon: 'lift', size: { x: 180, y: 0 }, isLine: true },
];

/** In level px. */
export const WIDTHS = [4, 10, 20, 40, 80];

export class Kit {
  tool: Tool = 'pen';
  material: string = MATERIALS[0].name;
  /** Null for the material's own. */
  color: string | null = null;
  /** Whether the eraser rubs out scenery, in place of ground. */
  erasesScenery = false;
  /** Whether the toolbar shows the tools that a newcomer does not need. */
  showsAll = false;
  stamp = STAMPS[0];
  readonly widths = { pen: 10, eraser: 40 };
  /** What was last copied. */
  clip: Clip | null = null;

  get shownColor(): string {
    return this.color ?? (MATERIALS.find(({ name }) => name === this.material) ?? MATERIALS[0]).color;
  }

  /** What a new mark is made of. Scenery has no colour of its own, so it always carries one. */
  get paint(): { material: string; color?: string } {
    const { material, color } = this;
    return color === null && material !== 'background' ? { material } : { material, color: this.shownColor };
  }

  /** The pen's, unless the eraser is in hand. */
  get width(): number {
    return this.widths[this.tool === 'eraser' ? 'eraser' : 'pen'];
  }

  /** To the next width up or down, and round again after the last. */
  stepWidth(way: 1 | -1): void {
    const next = WIDTHS.at((WIDTHS.indexOf(this.width) + way) % WIDTHS.length) as number;
    this.widths[this.tool === 'eraser' ? 'eraser' : 'pen'] = next;
  }

  /** By its place in the tray: a marker if those are in hand, or else a material, in its own colour. */
  choose(index: number): void {
    if (this.tool === 'marker') this.stamp = STAMPS[index] ?? this.stamp;
    else if (MATERIALS[index]) {
      const tool = this.tool === 'fill' ? 'fill' : 'pen';
      Object.assign(this, { tool, material: MATERIALS[index].name, color: null });
    }
  }
}
