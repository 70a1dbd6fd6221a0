/** In seconds: a run stops after this long. Enough for 300 steps of 200 ms. */
const CAP = 60;

/** Each has a file of its name beside this one. `kinds` are the kinds of scene that it can run. */
export const ENGINES = {
  garabato: { label: 'Garabato', cap: CAP, kinds: ['bodies', 'ropes', 'characters'] },
  box2d: { label: 'Box2D', cap: CAP, kinds: ['bodies', 'ropes'] },
  rapier: { label: 'Rapier', cap: CAP, kinds: ['bodies', 'ropes', 'characters'] },
};
