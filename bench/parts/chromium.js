// A scene in Chromium, on Garabato and on the fastest peer, with the same set-ups and the same timing as in Node.
import { withChromium } from '../chromium.js';
import { ENGINES } from '../engines/list.js';
import { SCENES } from '../scenes.js';
import { judge, takeTurns } from './compare.js';

/** The peer for a scene, unless the same run has found another to be the fastest in Node. For the rest it is Box2D. */
const USUAL_RIVALS = { debris: 'rapier', ropes: 'rapier', characters: 'rapier' };
/** The peers that the page can import. The others are too slow to be the fastest. */
const PEERS = ['box2d', 'rapier', 'rapier-simd'];

async function inPage([engine, name, cap]) {
  const { SCENES } = await import('/bench/scenes.js');
  const { timeScene } = await import('/bench/time-scene.js');
  const { build } = await import(`/bench/engines/${engine}.js`);
  return timeScene(SCENES[name], await build(SCENES[name]), cap);
}

export function inChromium(name, { engines, rounds, results }) {
  const { title, kind, landing } = SCENES[name];
  const rival = [results[name]?.rival, USUAL_RIVALS[name], ...engines].find(
    (engine) => PEERS.includes(engine) && engines.includes(engine) && ENGINES[engine].kinds.includes(kind),
  );
  const chosen = engines.filter((engine) => ['garabato', rival, landing && 'box2d'].includes(engine));
  return withChromium(async (browser) => {
    const scene = { ...SCENES[name], title: `${title}, in ${browser.name}` };
    console.log(`\n${scene.title}`);
    const measure = (engine) => browser.evaluate(inPage, [engine, name, ENGINES[engine].cap]);
    return judge(scene, await takeTurns(scene, chosen, rounds, measure));
  });
}
