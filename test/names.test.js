import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../src/level/index.ts';
import { parseName, wordFor } from '../src/level/names.ts';
import { png } from './support/pictures.js';

const label = (name) => `inkscape:label="${name.replaceAll('"', '&quot;')}"`;
const dot = (name) => `<circle ${label(name)} cx="50" cy="50" r="5"/>`;
const load = (content) =>
  loadLevel(
    `<svg width="99" height="99"><rect y="90" width="99" height="9"/>${content}<circle id="start" r="5"/></svg>`,
  );
const messagesOf = async (content) => (await load(content)).warnings.map(({ message }) => message);

describe('a name', () => {
  test.each([
    ['enemy-speed=40', 'enemy', { speed: 40 }],
    ['Enemy-spiky-speed=-4.5-range=100-flying-2', 'enemy', { spiky: true, speed: -4.5, range: 100, flying: true }],
    ['enemy.speed=40', 'enemy', { speed: 40 }],
    ['start-stomp=velocity-runner', 'start', { stomp: 'velocity', runner: true }],
    ['door-to=ice-cave', 'door', { to: 'ice-cave' }],
    ['door to=room_2', 'door', { to: 'room_2' }],
    ['door to=top_right_room locked', 'door', { to: 'top_right_room', locked: true }],
    ['door to=ice_cave_key=red', 'door', { to: 'ice_cave', key: 'red' }],
    ['tint c=#ff0000 d = #123 #2', 'tint', { c: '#ff0000', d: '#123' }],
    ['sign text="One way, (x = 1) #2" big', 'sign', { text: 'One way, (x = 1) #2', big: true }],
    ["sign text='It's here' code=“007”", 'sign', { text: "It's here", code: '007' }],
    ['sign_text="Hello world"_big', 'sign', { text: 'Hello world', big: true }],
    ['enemy speed="40"', 'enemy', { speed: 40 }],
    ['enemy_speed=40_range=100', 'enemy', { speed: 40, range: 100 }],
    ['enemy speed=40_spiky', 'enemy', { speed: 40, spiky: true }],
    ['enemy max-speed=9 (copy)', 'enemy', { 'max-speed': 9 }],
    ['start stomp=velocity_runner', 'start', { stomp: 'velocity', runner: true }],
    ['door_to=cave_locked_2', 'door', { to: 'cave', locked: true }],
    ['door to=cave_1_', 'door', { to: 'cave' }],
    ['goal next=1-2 url=a?b=c', 'goal', { next: '1-2', url: 'a?b=c' }],
    ['lift One Way', 'lift', { oneway: true }],
  ])('%s is read as a(n) %s with %j', (text, word, properties) => {
    const name = parseName(text, []);
    expect([name.word, name.properties]).toEqual([word, properties]);
  });

  test('gives back any text that is written into it as a value', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1 _-=#,()."') });
    const holds = (value) => parseName(`sign ${wordFor('text', value)} big`, []).properties.text === value;
    fc.assert(fc.property(text, holds), { seed: 3, numRuns: 500 });
  });
});

describe('a property that is nearly a known one', () => {
  test.each([
    ['enemy sped=200', 'speed'],
    ['enemy spikey', 'spiky'],
    ['enemy flying verticle', 'vertical'],
    ['lift widht=50', 'width'],
    ['crate mas=3', 'mass'],
    ['start runer', 'runner'],
    ['start inkk=300', 'ink'],
  ])('in %s may be %s', async (name, meant) => {
    expect(await messagesOf(`<g id="markers">${dot(name)}</g>`)).toContainEqual(
      expect.stringContaining(`meant "${meant}"`),
    );
  });

  test('is told once for a layer of markers, and for a colour too', async () => {
    expect(await messagesOf(`<g ${label('enemies rnage=9')}>${dot('')}${dot('')}</g>`)).toHaveLength(1);
    const picture = png(20, 20, (x, y) => (y > 15 ? [0, 0, 0, 255] : [255, 0, 0, x < 5 && y < 5 ? 255 : 0]));
    const { warnings } = await loadLevel(picture, { colors: { '#f00': 'enemy sped=9' } });
    expect(warnings.map(({ code }) => code)).toEqual(['typo', 'no-start']);
  });

  test('is not looked for in words of the author’s own', async () => {
    const names = ['enemy light hp=3', 'crate moss', 'rope ridge', 'door sped=3', 'enemy speed=1 seed=2', 'hint jump'];
    expect(await messagesOf(`<g id="markers">${names.map(dot).join('')}</g>`)).toEqual([]);
  });
});

describe('a known word that is not first', () => {
  test('gets a note with the name to use, and changes nothing', async () => {
    const { warnings, markers, terrain } = await load(dot('Gold coin'));
    expect(warnings).toEqual([
      { code: 'word-order', message: expect.stringMatching(/"Gold coin" is ground.*"coin gold"/) },
    ]);
    expect([markers.length, terrain.hitTest(50, 50)]).toEqual([1, true]);
    expect(await messagesOf(`<g id="markers">${dot('Gold coin')}</g>`)).toEqual([
      expect.stringContaining('"coin gold"'),
    ]);
    expect(await messagesOf(dot('Sky background'))).toEqual([expect.stringContaining('"background sky"')]);
  });

  test('gets none where the order makes no difference', async () => {
    const layers = {
      coins: 'Gold coin',
      decor: 'Gold coin',
      ice: 'Thin ice',
      ground: 'Big rock',
      markers: 'door to=goal',
    };
    const content = Object.entries(layers).map(([id, name]) => `<g id="${id}">${dot(name)}</g>`);
    expect(await messagesOf(content.join(''))).toEqual([]);
  });
});
