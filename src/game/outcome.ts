// Health, losing and winning, for one player or for several.
import { invalid } from '../errors.ts';
import { rotationOf } from '../geometry/trig.ts';
import type { Thing } from '../types/thing.ts';
import type { Players } from './players.ts';
import type { LiveSeat } from './seat.ts';
import type { Status } from './status.ts';
import type { Game, Player } from './types.ts';

/** In seconds: how long a hit leaves a player invincible, and how long one who is out waits to come back. */
const MERCY = 1.2;
const WAIT = 2;
/** A hit throws a player this share of its `jumpHeight` up, and away at this share of its top speed. */
const KNOCK_HEIGHT = 0.45;
const KNOCK_SPEED = 0.9;

/** How a game stands, and what changes that. */
export class Outcome {
  status: Status = 'playing';
  private readonly game: Game;
  private readonly players: Players;

  constructor(game: Game, players: Players) {
    this.game = game;
    this.players = players;
  }

  isPlaying(thing: Thing): boolean {
    return this.status === 'playing' && thing.alive && this.players.seatOf(thing)?.out === false;
  }

  hurt(player: Player, enemy: Thing | null, material: string | null): void {
    const seat = this.seatOf(player);
    if (!this.isPlaying(player) || seat.invincible > 0 || !this.game.emit('hurt', { player, enemy, material })) return;
    seat.health = Math.max(0, seat.health - 1);
    if (seat.health === 0) this.lose(player);
    if (!this.isPlaying(player)) return;
    seat.invincible = MERCY;
    this.knockBack(player, enemy);
  }

  lose(player: Player): void {
    const seat = this.seatOf(player);
    if (!this.isPlaying(player)) return;
    const isLast = this.players.seats.every((other) => other === seat || other.out);
    const isDone = isLast ? this.end('lost', player) : this.game.emit('out', { player });
    seat.health = isDone ? 0 : Math.max(seat.health, 1);
    if (!isDone || isLast) return;
    seat.wait = Math.ceil(WAIT * this.game.world.stepRate);
    this.game.remove(seat);
  }

  /** False if it is refused. */
  end(status: 'won' | 'lost', player: Player | null): boolean {
    if (this.status !== 'playing') return true;
    // It is over while the handlers run, so one that ends the game itself is not asked again.
    this.status = status;
    try {
      if (!this.game.emit('end', { status, player })) this.status = 'playing';
    } finally {
      this.disarm();
    }
    return this.status === status;
  }

  /** Once the game is over, enemies and heroes ignore each other. */
  disarm(): void {
    if (this.status === 'playing') return;
    for (const { thing } of this.players.seats) if (thing.alive) thing.role = undefined;
  }

  /** When a step is over. */
  countDown(): void {
    if (this.status !== 'playing') return;
    const stepTime = 1 / this.game.world.stepRate;
    for (const seat of this.players.seats) {
      if (seat.out && --seat.wait === 0) {
        this.players.spawn(seat);
        seat.invincible = MERCY;
      } else if (seat.invincible > 0 && seat.thing.alive) {
        seat.invincible = Math.max(0, seat.invincible - stepTime);
        // The referee judges a meeting once. After a step with no role, it judges afresh what the player still touches.
        seat.thing.role = seat.invincible > 0 && seat.invincible <= stepTime ? undefined : 'player';
      }
    }
  }

  private seatOf(player: Player): LiveSeat {
    const seat = this.players.seatOf(player);
    if (!seat) throw invalid('player', 'one of game.players', player);
    return seat;
  }

  private knockBack(player: Player, enemy: Thing | null): void {
    const isCharacter = player.kind === 'character';
    const { cos, sin } = rotationOf(isCharacter ? player.angle : 0);
    const side = enemy ? Math.sign((player.x - enemy.x) * cos + (player.y - enemy.y) * sin) : 0;
    const across = side * KNOCK_SPEED * (isCharacter ? player.runSpeed : player.rollSpeed);
    const weight = Math.abs(this.game.world.gravity.y * player.gravityScale);
    const up = Math.sqrt(2 * weight * KNOCK_HEIGHT * player.jumpHeight);
    if (enemy) player.vx = across * cos + up * sin;
    player.vy = across * sin - up * cos;
  }
}
