import RAPIER from '@dimforge/rapier2d-compat';
import { buildOn } from './rapier-world.js';

export const build = (scene) => buildOn(RAPIER, scene);
