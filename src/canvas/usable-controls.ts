import { SensorHandle } from '../bodies/kinematic.ts';
import { CharacterHandle } from '../controllers/character/character.ts';
import type { Character } from '../controllers/character/types.ts';
import { TriangleHandle } from '../controllers/triangle/triangle.ts';
import { invalid } from '../errors.ts';
import { CHUNK, type Plane } from '../terrain/plane.ts';
import type { Triangle } from '../types/thing.ts';

type Button = 'jump' | 'down' | 'grip' | 'up' | 'dash';

/** The buttons that do something for a hero, in its World as that is now. */
export function usableControls(hero: Triangle | Character): Button[] {
  if (!(hero instanceof CharacterHandle || hero instanceof TriangleHandle))
    throw invalid('hero', 'a triangle or a character', hero);
  const { owners, obstacles } = hero.scene;
  const character = hero instanceof CharacterHandle ? hero : null;
  const zones = owners.flatMap((thing) => (thing instanceof SensorHandle && thing.zone) || []);
  const up = zones.some(({ ladder, fluid }) => (ladder && character?.climbSpeed) || (fluid && character?.swimSpeed));
  const hasLedges = obstacles.platforms.list.some(({ oneWay }) => oneWay) || !isBlank(obstacles.collider.ledges);
  const uses: Record<Button, unknown> = {
    jump: hero.jumpHeight > 0,
    down: up || hasLedges || character?.crouchHeight,
    grip: !character || owners.some((thing) => thing?.kind === 'rope'),
    up,
    dash: character?.dash,
  };
  return (Object.keys(uses) as Button[]).filter((button) => uses[button]);
}

function isBlank(plane: Plane): boolean {
  for (let row = 0; row * CHUNK < plane.height; row++) {
    for (let column = 0; column * CHUNK < plane.width; column++)
      if (plane.uniformValue(column, row) !== 0) return false;
  }
  return true;
}
