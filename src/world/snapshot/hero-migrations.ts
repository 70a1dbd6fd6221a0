// Brings the heroes of an older snapshot up to the present format. The numbers are the defaults that format 2 began with.
import type { Fields, SavedTable } from './fields.ts';

/** As much of a snapshot's state as these migrations change. */
export interface HeroContents {
  bodies: SavedTable;
  belongings: { pilots: Fields[] };
}

/** Format 1 had no `up`, `dash` or `action`, and its characters were upright and had no moves but running and jumping. */
export function addHeroMoves({ state }: { state: HeroContents }): void {
  for (const hero of state.belongings.pilots) {
    Object.assign(hero.controls, { up: false, dash: false, action: false, wasDashHeld: false, dashPressed: false });
    if ('stature' in hero) addMoves(hero, state.bodies);
  }
}

function addMoves(character: Fields, { columns }: SavedTable): void {
  const stature = Object.assign(character.stature as Fields, { limit: Infinity }) as Record<string, number>;
  const scale = Math.max(stature.width, stature.height) / 32;
  const { touchOwner } = columns;
  const owner = typeof touchOwner === 'number' ? touchOwner : touchOwner[stature.row];
  const floor = (character.carrier as number) >= 0 ? (character.carrier as number) : owner - 1;
  Object.assign(character, {
    cos: 1,
    sin: 0,
    hugsGround: false,
    isPlain: false,
    blown: 0,
    floor,
    floorSerial: floor + 1,
    orientation: { isFixed: true, x: 0, y: -1 },
    run: { acceleration: -1, braking: -1, airControl: 0.65 },
    jump: { fallGravity: 1.7, airJumps: 0, spent: 0 },
    wallMoves: { slide: Infinity, jumps: false, isActive: false, side: 0, since: Infinity, speedX: 0, speedY: 0 },
    dash: { distance: 0, time: 0.15, isActive: false, left: 0, entry: 0, isSpent: false, resting: 0, wanted: 0 },
    crouch: { height: Infinity, isActive: false },
    climb: { speed: 120 * scale, isActive: false, mantling: 0, wasUp: false, isDone: false },
    swim: { speed: 140 * scale, isActive: false, isEager: false },
  });
}
