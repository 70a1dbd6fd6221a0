/** In seconds: a run stops after this long. Enough for 300 steps of 200 ms. */
const CAP = 60;
/** The same for the peers in plain JavaScript, which would take minutes over the large scenes. */
const SHORT_CAP = 8;

/** Each has a file of its name beside this one. `kinds` are the kinds of scene that it can run. */
export const ENGINES = {
  garabato: { label: 'Garabato', cap: CAP, kinds: ['bodies', 'ropes', 'characters', 'snapshot'] },
  box2d: { label: 'Box2D', cap: CAP, kinds: ['bodies', 'ropes'] },
  rapier: { label: 'Rapier', cap: CAP, kinds: ['bodies', 'ropes', 'characters', 'snapshot'] },
  'rapier-simd': { label: 'Rapier SIMD', cap: CAP, kinds: ['bodies', 'ropes', 'characters', 'snapshot'] },
  planck: { label: 'Planck', cap: SHORT_CAP, kinds: ['bodies', 'ropes'] },
  matter: { label: 'Matter', cap: SHORT_CAP, kinds: ['bodies', 'ropes'] },
};
