// Rollback: two peers send each other only their keys, over a slow link. Each guesses the other's, and goes back when wrong.
import { World } from 'garabato';
import { animate, clickWithAnyFinger, Keyboard, TouchButtons, View } from 'garabato/canvas';
import { type Level, loadLevel } from 'garabato/level';

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="420">
  <rect id="background" width="480" height="420" fill="#dff1fa"/>
  <g fill="#b5835a" stroke="#2b2d42" stroke-width="3" stroke-linejoin="round">
    <path d="M0 420V300q80-20 150 0 50-5 60-50t30-45 30 45 60 50q70-20 150 0v120z"/>
    <path d="M70 190q40-15 80 0-10 30-40 30t-40-30zM330 190q40-15 80 0-10 30-40 30t-40-30z"/>
  </g>
  <path id="rock" d="M-9-9H489V429H-9zM12 12V396H468V12z" fill-rule="evenodd" fill="#8d99ae" stroke="#2b2d42" stroke-width="3"/>
</svg>`;
/** A peer guesses at most this many steps, and then waits for the other. */
const WINDOW = 30;
/** What a peer remembers of each step goes round in lists of this length, long enough for a message's round trip. */
const RING = 4 * WINDOW;
/** A category. It marks the bombs, since a snapshot does not keep `data`. */
const BOMB = 2;
const COLORS = ['#ff8c42', '#9b7ede'];
const KEYS = [
  { left: ['KeyA'], right: ['KeyD'], jump: ['KeyW'], down: ['KeyS'] },
  { left: ['ArrowLeft'], right: ['ArrowRight'], jump: ['ArrowUp'], down: ['ArrowDown'] },
];

type Keys = { move: number; jump: boolean; down: boolean };
/** The keys of the sender's next step, and its hash at the last step for which it has both players' keys. */
type Message = { keys: Keys; settled: number; hash: string };
const NONE: Keys = { move: 0, jump: false, down: false };

// A phone has one pair of thumbs, which plays either peer.
const touch = new TouchButtons(document.querySelector('main') as HTMLElement);
touch.element.className = 'thumbs';
touch.showOnly(['left', 'right', 'jump', 'down']);
clickWithAnyFinger(document.body);
const purple = document.querySelector('button') as HTMLButtonElement;
purple.onclick = () => {
  purple.ariaPressed = String(purple.ariaPressed !== 'true');
};

class Peer {
  readonly world;
  readonly heroes;
  readonly view;
  readonly keyboard;
  readonly me;
  /** By step: the keys that each player held, or is guessed to have, and the World as the step began. */
  readonly keys: Keys[][] = [[], []];
  readonly past: { snapshot: Uint8Array; hash: string }[] = [];
  /** The steps taken, and those for which the other's keys have come. */
  steps = 0;
  heard = 0;
  readonly tally = { rollbacks: 0, agreed: 0, disagreed: 0, sample: '' };

  constructor(me: number, level: Level) {
    const world = new World({ terrain: level.terrain });
    this.me = me;
    this.world = world;
    this.heroes = [60, 420].map((x, i) => world.addCharacter({ x, y: 260, group: -1 - i }));
    this.keyboard = new Keyboard(KEYS[me]);
    const canvas = document.querySelectorAll('canvas')[me];
    this.view = new View(canvas, { world, level, colorOf: ({ group }) => COLORS[-1 - group] });
    world.on('touch', ({ thing, other, x, y }) => {
      const bomb = [thing, other].find((each) => each?.category === BOMB);
      if (!bomb) return;
      world.remove(bomb);
      level.terrain.carve({ type: 'circle', x, y, radius: 26 }, { onLoose: (piece) => world.addPiece(piece) });
      world.blast({ x, y, radius: 80, impulse: 500 });
    });
    this.remember();
  }

  /** Takes in what has come, and takes a step unless it is too far ahead. Returns what to send. */
  tick(messages: Message[]): Message | null {
    const theirs = this.keys[1 - this.me];
    const now = this.steps;
    for (const { keys } of messages) {
      if (JSON.stringify(keys) !== JSON.stringify(theirs[this.heard % RING]))
        this.steps = Math.min(this.steps, this.heard);
      theirs[this.heard++ % RING] = keys;
    }
    if (this.steps < now) {
      this.world.restore(this.past[this.steps % RING].snapshot);
      this.tally.rollbacks++;
      while (this.steps < now) this.step();
    }
    for (const { settled, hash } of messages) {
      this.tally[hash === this.past[settled % RING].hash ? 'agreed' : 'disagreed']++;
      const shown = settled - (settled % WINDOW);
      this.tally.sample = `step ${shown}: ${this.past[shown % RING].hash.slice(0, 8)}`;
    }
    if (now - this.heard >= WINDOW) return null;
    const { move, jump, down } = this.keyboard.read();
    const thumbs = this.me === Number(purple.ariaPressed === 'true') ? touch.read() : NONE;
    const keys = { move: move || thumbs.move, jump: jump || thumbs.jump, down: down || thumbs.down };
    this.keys[this.me][now % RING] = keys;
    this.step();
    const settled = Math.min(this.steps, this.heard);
    return { keys, settled, hash: this.past[settled % RING].hash };
  }

  /** The game itself. All that it knows is in the World or in the keys, so restoring the World rewinds it. */
  step(): void {
    const before = (player: number) => this.keys[player][(this.steps - 1) % RING] ?? NONE;
    // The guess: they still hold what they held.
    if (this.steps >= this.heard) this.keys[1 - this.me][this.steps % RING] = before(1 - this.me);
    this.heroes.forEach((hero, player) => {
      const { move, jump, down } = this.keys[player][this.steps % RING];
      hero.input = { move, jump, down: false, grip: false };
      if (!down || before(player).down) return;
      const { x, y, group } = hero;
      const vx = hero.vx + (x < this.heroes[1 - player].x ? 260 : -260);
      this.world.addParticle({ x, y, vx, vy: -260, radius: 5, category: BOMB, group });
    });
    this.world.step();
    this.steps++;
    this.remember();
  }

  remember(): void {
    this.past[this.steps % RING] = { snapshot: this.world.snapshot(), hash: this.world.hash() };
  }
}

// Each loads the drawing for itself, as it would on its own computer.
export const peers = [new Peer(0, await loadLevel(DRAWING)), new Peer(1, await loadLevel(DRAWING))];
/** What is on its way to each peer. As over a WebSocket, all arrives and in order, but late and in bursts. */
const links: (Message & { arrival: number })[][] = [[], []];
const lag = document.querySelector('input') as HTMLInputElement;
// With the focus, it would take the arrow keys.
lag.onpointerup = () => lag.blur();
const outputs = document.querySelectorAll('output');
let [clock, due] = [0, 0];

animate((seconds) => {
  for (due = Math.min(due + 60 * seconds, 4); due >= 1; due--, clock += 1000 / 60) {
    for (const [i, peer] of peers.entries()) {
      const late = links[i].findIndex(({ arrival }) => arrival > clock);
      const message = peer.tick(links[i].splice(0, late < 0 ? Infinity : late));
      if (message) links[1 - i].push({ ...message, arrival: clock + lag.valueAsNumber * (0.5 + Math.random()) });
    }
  }
  outputs[0].value = `${lag.value} ms`;
  for (const [i, { view, tally }] of peers.entries()) {
    view.draw(seconds);
    const verdict = tally.disagreed > 0 ? `${tally.disagreed} hashes DIFFER` : `All ${tally.agreed} hashes agree`;
    outputs[1 + i].value = `${verdict} · ${tally.sample} · rollbacks: ${tally.rollbacks}`;
  }
});
