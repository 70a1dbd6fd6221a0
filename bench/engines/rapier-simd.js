import RAPIER from '@dimforge/rapier2d-simd-compat';
import { buildOn } from './rapier-world.js';

/** In px: a step's fall at the fastest. This version's polylines have two sides, so without it most discs fall through. */
const SOFT_CCD = 20;

export const build = (scene) => buildOn(RAPIER, scene, { softCcd: scene.ground === 'hills' ? SOFT_CCD : 0 });
