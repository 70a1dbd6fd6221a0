import { type Bodies, CHARACTER, ROLES, STANDING, STOOD, TOUCHED, TOUCHING } from '../dynamics/bodies.ts';
import { Encounter, type Track } from '../dynamics/encounter.ts';
import type { Scene } from '../dynamics/scene.ts';
import { shove } from '../dynamics/sweeps/shove.ts';
import { IntList } from '../geometry/int-list.ts';
import { AY, SEGMENT_SIZE } from '../geometry/segment.ts';
import { hazardTouching } from './hazards.ts';
import { isStomp, type Stance, type StompRule } from './rules.ts';

const PLAYER = ROLES.indexOf('player');
const ENEMY = ROLES.indexOf('enemy');

/** A pair that has been judged is not judged again until it is this far apart, in px. */
const SEPARATION = 0.5;
/** The default bounce rises this share of the player's `jumpHeight`, or this many px if it cannot jump. */
const BOUNCE_SHARE = 0.5;
const PLAIN_BOUNCE_HEIGHT = 40;
/** With jump held the bounce is this many times as fast, and so over twice as high. */
const HELD_BOUNCE = 1.5;
/** A contact is on the enemy's top if its normal is within this cosine of up: 45°, or 70° for a player with slanting sides. */
const TOP = 0.7;
const TOP_FOR_BODIES = 0.34;
/** A plain body is on the ground while something pushes it up by more than this cosine. */
const SUPPORT = 0.5;

interface Judgement {
  enemy: number;
  wins: boolean;
  time: number;
  /** The player's y at that time, and how fast the enemy was going down. */
  y: number;
  enemyVy: number;
}

interface SavedReferee {
  rule: StompRule;
  burning: number[];
  /** Each is a player's row, and then its enemies'. */
  engaged: number[][];
}

/** It is turned so that its y is the down of the player who is being judged. */
const encounter = new Encounter();

/** The part of a vector that lies along that player's down. */
const downOf = (x: number, y: number): number => y * encounter.cos - x * encounter.sin;

/** In px. A polygon that turns as it passes through would otherwise part and meet again with each side. */
const turning = ({ hulls, radius }: Bodies, row: number): number => (hulls[row] ? radius[row] / 2 : 0);

/** Judges each meeting of a player and an enemy once, at its first instant. */
export class Referee {
  rule: StompRule = 'fair';
  /** Whether anything has a role in this step, even with nobody to fight. */
  hasFighters = false;
  private readonly scene: Scene;
  private readonly players = new IntList();
  private readonly enemies = new IntList();
  private readonly judgements: Judgement[] = [];
  /** The players that are touching a material that hurts. */
  private burning = new Set<number>();
  /** For each player's row, the rows of the enemies that it has met and not yet parted from. */
  private engaged = new Map<number, Set<number>>();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Before the step. Returns whether there will be anything to judge. */
  muster(): boolean {
    const { role, whole, count } = this.scene.bodies;
    this.players.count = this.enemies.count = 0;
    this.hasFighters = false;
    for (let row = 0; row < count; row++) {
      if (role[row] === 0) continue;
      this.hasFighters = true;
      if (whole[row] === row) (role[row] === PLAYER ? this.players : this.enemies).push(row);
    }
    // One who has been out of the fight, as when invincible, meets everyone afresh.
    for (const [player, enemies] of this.engaged) {
      for (const enemy of enemies) if (role[player] !== PLAYER || role[enemy] !== ENEMY) enemies.delete(enemy);
    }
    for (const row of this.burning) if (role[row] !== PLAYER) this.burning.delete(row);
    return this.players.count > 0;
  }

  forget(row: number): void {
    this.engaged.delete(row);
    this.burning.delete(row);
    for (const enemies of this.engaged.values()) enemies.delete(row);
  }

  save(): SavedReferee {
    const engaged = [...this.engaged].map(([player, enemies]) => [player, ...enemies]);
    return { rule: this.rule, burning: [...this.burning], engaged };
  }

  load({ rule, burning, engaged }: SavedReferee): void {
    this.rule = rule;
    this.burning = new Set(burning);
    this.engaged = new Map(engaged.map(([player, ...enemies]) => [player, new Set(enemies)]));
  }

  /** After everything has moved. A player is bounced only when all of its pairs have been judged. */
  judge(): void {
    const { scene, judgements, players, enemies } = this;
    for (let i = 0; i < players.count; i++) {
      const player = players.items[i];
      let first: Judgement | undefined;
      judgements.length = 0;
      const controller = scene.controllers.get(player);
      encounter.cos = controller ? -controller.upY : 1;
      encounter.sin = controller ? controller.upX : 0;
      for (let j = 0; j < enemies.count; j++) {
        const judgement = this.judgePair(player, enemies.items[j]);
        if (judgement) judgements.push(judgement);
        if (judgement?.wins && judgement.time < (first?.time ?? Infinity)) first = judgement;
      }
      const turnedAt = first && this.bounce(player, first) ? first : null;
      if (!turnedAt) this.judgeGround(player);
      for (const { enemy, wins, time, y } of judgements) {
        const pair = { player: scene.ownerOf(player), enemy: scene.ownerOf(enemy) };
        if (wins) scene.events.push('stomp', pair);
        // What lay further down than the bounce was never reached.
        else if (turnedAt && time > turnedAt.time && y > turnedAt.y + SEPARATION)
          this.engaged.get(player)?.delete(enemy);
        else scene.events.push('hurt', { ...pair, material: null });
      }
    }
  }

  private judgeGround(player: number): void {
    const { scene, burning } = this;
    const hazard = hazardTouching(scene, player);
    if (hazard && !burning.has(player))
      scene.events.push('hurt', { player: scene.ownerOf(player), enemy: null, material: hazard.name });
    if (hazard) burning.add(player);
    else burning.delete(player);
  }

  private judgePair(player: number, enemy: number): Judgement | null {
    const { scene } = this;
    const { bodies } = scene;
    const engaged = this.engaged.get(player);
    const near = bodies.meet(player, enemy) && encounter.consider(scene, player, enemy);
    if (engaged?.has(enemy)) {
      const margin = SEPARATION + turning(bodies, player) + turning(bodies, enemy);
      if (!near || !encounter.endTogether(bodies, margin)) engaged.delete(enemy);
      return null;
    }
    if (!near) return null;
    if (!encounter.endTogether(bodies, 0)) encounter.allowForTurning(bodies);
    if (!encounter.findContact(bodies)) return null;
    this.engaged.set(player, (engaged ?? new Set<number>()).add(enemy));

    const { first, second, time } = encounter;
    const [attack, defence] = [this.stanceOf(first), this.stanceOf(second)];
    // A tilted or round player may land on the enemy with a side, while its lowest point hangs down beside it.
    const landsOnIt = !(bodies.flags[player] & CHARACTER) && encounter.ny < 0;
    const feet = landsOnIt ? first.y + encounter.below : attack.y + attack.height / 2;
    const onTop = -encounter.ny > (landsOnIt ? TOP_FOR_BODIES : TOP);
    const wins = bodies.stompable[enemy] === 1 && isStomp(this.rule, attack, defence, feet - defence.y, onTop);
    return { enemy, wins, time, y: first.y, enemyVy: defence.vy };
  }

  /** At the instant of `encounter`. */
  private stanceOf({ row, y, radius, edges, end, paceY }: Track): Stance {
    const { bodies, stepTime, controllers } = this.scene;
    let top = 0;
    let bottom = 0;
    for (let at = 0; at < end; at += SEGMENT_SIZE) {
      top = Math.min(top, edges[at + AY]);
      bottom = Math.max(bottom, edges[at + AY]);
    }
    const flags = bodies.flags[row];
    const pushedUp = -downOf(bodies.touchX[row], bodies.touchY[row]) > SUPPORT;
    const [before, after] = controllers.has(row)
      ? [flags & STOOD, flags & STANDING]
      : [pushedUp && flags & TOUCHED, pushedUp && flags & TOUCHING];
    const grounded = Boolean(after && (before || encounter.time >= bodies.bendTime[row]));
    // A character's step up a kerb is no velocity, so on the ground take the one that it reports.
    const vy = grounded && flags & CHARACTER ? downOf(bodies.vx[row], bodies.vy[row]) : paceY / stepTime;
    return { y: y + (top + bottom) / 2, height: bottom - top + 2 * radius, vy, grounded };
  }

  /** False if it is to have no bounce. */
  private bounce(player: number, { enemy, y, enemyVy }: Judgement): boolean {
    const { scene } = this;
    const { bodies } = scene;
    const controller = scene.controllers.get(player);
    const height = controller?.jumpHeight ? BOUNCE_SHARE * controller.jumpHeight : PLAIN_BOUNCE_HEIGHT;
    const weight = controller?.weight ?? Math.abs(bodies.gravityY[player] * bodies.gravityScale[player]);
    const usual = Math.sqrt(2 * weight * height);
    const speed = [bodies.stompBounce[enemy], bodies.stompBounce[player]].find((given) => given >= 0) ?? usual;
    if (speed === 0) return false;
    // Back up to where they met, or a fast fall would bounce from inside the enemy. It keeps its way across.
    const { cos, sin } = encounter;
    const back = y - downOf(bodies.x[player], bodies.y[player]);
    if (back < 0) shove(scene, player, 0 - back * sin, back * cos);
    bodies.wake(player);
    bodies.flags[player] &= ~STANDING;
    const rise = speed * (controller?.takeOff() ? HELD_BOUNCE : 1);
    const across = bodies.vx[player] * cos + bodies.vy[player] * sin;
    const down = Math.min(0, enemyVy) - rise;
    bodies.setMotion(player, across * cos - down * sin, down * cos + across * sin, bodies.spin[player]);
    return true;
  }
}
