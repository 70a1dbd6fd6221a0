// Moves the things that touch each other or are linked, and wheels.
import { grown, IntList } from '../geometry/int-list.ts';
import { ROPE } from './bodies.ts';
import { commitEach } from './commit.ts';
import { NarrowPhase } from './contacts/narrow-phase.ts';
import { noteTouches } from './contacts/touches.ts';
import { IslandSolver } from './island-solver.ts';
import { Island, Islands } from './islands.ts';
import { numbers } from './kernel/memory.ts';
import { ROPE_SEGMENT } from './links.ts';
import { RopeContacts } from './ropes/rope-contacts.ts';
import type { Scene } from './scene.ts';
import { findStrays } from './strays.ts';

/** How often an island may be solved in a step, when things stray from their predictions. */
const MAX_ROUNDS = 4;
/** The share of the substeps that an island of nothing but rope takes. Its direct solve is exact in any number. */
const ROPE_SHARE = 1 / 4;
/** The share that a heap takes: an island with no links, and more than so many contacts. Its things hold each other steady. */
const HEAP_SHARE = 1 / 2;
const HEAP = 1000;

export class Solver {
  private readonly scene: Scene;
  private readonly ropeContacts = new RopeContacts();
  private readonly narrowPhase: NarrowPhase;
  private readonly islands: Islands;
  private readonly island = new Island();
  private islandSolver: IslandSolver | null = null;
  private readonly strays = new IntList();
  /** By row: 1 once its solver body holds the step's answer. */
  private isSolved = new Int32Array(0);

  constructor(scene: Scene) {
    this.scene = scene;
    this.narrowPhase = new NarrowPhase(scene, scene.awake, scene.broadPhase, this.ropeContacts);
    this.islands = new Islands(scene, this.ropeContacts);
  }

  move(): void {
    const { scene, narrowPhase, islands, strays } = this;
    const { awake, bodies } = scene;
    if (awake.rows.count === 0) return;
    this.isSolved = grown(this.isSolved, bodies.count).fill(0, 0, bodies.count);
    narrowPhase.collide();
    for (let round = 1; ; round++) {
      islands.find(awake.rows);
      narrowPhase.collideGround(awake.rows, scene.controllers);
      islands.sort();
      if (islands.count === 0) return;
      this.solveIslands(round);
      if (strays.count === 0) break;
      awake.file(strays);
      narrowPhase.collideStrays(strays, islands.islandOf);
      if (narrowPhase.disturbed.count === 0) break;
    }
    commitEach(scene, awake.rows, islands.islandOf, numbers);
    noteTouches(scene, this.ropeContacts, numbers);
  }

  private solveIslands(round: number): void {
    const { scene, islands, island, isSolved } = this;
    const { disturbed } = this.narrowPhase;
    this.islandSolver ??= new IslandSolver(scene, island, this.ropeContacts);
    this.islandSolver.begin();
    for (let i = 0; round > 1 && i < disturbed.count; i++) isSolved[disturbed.items[i]] = 0;
    this.strays.count = 0;
    for (let index = 0; index < islands.count; index++) {
      if (round > 1 && islands.isAll(index, isSolved)) continue;
      islands.select(index, island);
      let isViolent = round > 1;
      for (let i = 0; i < island.ownRows; i++) {
        isSolved[island.rows.items[i]] = 1;
        isViolent ||= scene.predictions.rebound[island.rows.items[i]] > 0;
      }
      const share = this.isOnlyRope()
        ? ROPE_SHARE
        : island.contactCount > HEAP && island.links.count === 0
          ? HEAP_SHARE
          : 1;
      this.islandSolver.solve(Math.ceil(scene.substeps * share), isViolent);
      if (round < MAX_ROUNDS) findStrays(scene, island, numbers, this.strays);
    }
    this.islandSolver.end();
  }

  /** Whether the island in hand is one rope, which touches nothing but the ground. */
  private isOnlyRope(): boolean {
    const { bodies, links } = this.scene;
    const { rows, links: own } = this.island;
    const rope = bodies.whole[rows.items[0]];
    if (!(bodies.flags[rope] & ROPE)) return false;
    for (let i = 0; i < this.island.ownRows; i++) if (bodies.whole[rows.items[i]] !== rope) return false;
    for (let i = 0; i < own.count; i++) if (!(links.flags[own.items[i]] & ROPE_SEGMENT)) return false;
    return true;
  }
}
