import { widestOpening } from './errors.ts';
import { ON_EARTH, type Sample, type SampleBody, type SampleHinge } from './sample.ts';
import { box, times } from './shapes.ts';

/** A limb, about the middle of the doll and in px. It is hinged to an earlier limb, its `parent`. */
interface Limb {
  x: number;
  y: number;
  width: number;
  height: number;
  hinge?: { parent: number; y: number; limits: [number, number] };
}

const LIMBS: Limb[] = [
  { x: 0, y: -12, width: 20, height: 36 },
  { x: 0, y: -39, width: 16, height: 18, hinge: { parent: 0, y: -30, limits: [-0.6, 0.6] } },
  ...[-1, 1].flatMap((side, i): Limb[] => {
    const arm = 2 + 4 * i;
    const outward = (most: number, least: number): [number, number] => (side > 0 ? [-most, least] : [-least, most]);
    return [
      { x: 13 * side, y: -18, width: 7, height: 22, hinge: { parent: 0, y: -26, limits: outward(2.5, 0.4) } },
      { x: 13 * side, y: 1, width: 6, height: 22, hinge: { parent: arm, y: -9, limits: outward(2, 0.1) } },
      { x: 5 * side, y: 15, width: 9, height: 24, hinge: { parent: 0, y: 5, limits: outward(1.2, 0.4) } },
      { x: 5 * side, y: 36, width: 8, height: 24, hinge: { parent: arm + 2, y: 25, limits: outward(0.1, 2) } },
    ];
  }),
];

export function ragdollHeap(): Sample {
  const [width, height, floor] = [480, 600, 560];
  const bodies: SampleBody[] = [];
  const hinges: SampleHinge[] = [];
  const places = times(12, (i) => ({
    x: 170 + 60 * (i % 3) + 7 * Math.floor(i / 3),
    y: 460 - 110 * Math.floor(i / 3),
  }));
  places.forEach(({ x, y }, doll) => {
    const first = bodies.length;
    for (const { hinge, ...limb } of LIMBS) {
      if (hinge)
        hinges.push({ a: bodies.length, b: first + hinge.parent, x: x + limb.x, y: y + hinge.y, limits: hinge.limits });
      const options = { mass: (limb.width * limb.height) / (32 * 32), group: -1 - doll, vx: doll % 2 ? 40 : -40 };
      bodies.push(box(x + limb.x, y + limb.y, limb.width, limb.height, options));
    }
  });
  const pit = [
    [0, 300],
    [40, 300],
    [140, floor],
    [340, floor],
    [440, 300],
    [width, 300],
    [width, height],
    [0, height],
  ];
  return {
    title: 'Ragdoll heap',
    about: 'Twelve dolls of ten limbs fall into a pit.',
    width,
    height,
    ...ON_EARTH,
    seconds: 4,
    ground: [pit.map(([x, y]) => ({ x, y }))],
    bodies,
    hinges,
    error: widestOpening(bodies, hinges, (state) => state.bodies.some(({ y }) => y > floor)),
  };
}
