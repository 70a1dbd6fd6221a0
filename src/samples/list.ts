// The classic samples of rigid-body engines: one set of scenes for the tests, the benchmark and the testbed.
import { plankBridge, ropeBridge } from './bridges.ts';
import { car } from './car.ts';
import { bullets, cradle, dominoes, poolBreak } from './impacts.ts';
import { ragdollHeap } from './ragdolls.ts';
import type { Sample } from './sample.ts';
import { arch, cardHouse, heavyOnLight, pyramid, tallStack } from './stacks.ts';

export const SAMPLES: Record<string, Sample> = {
  pyramid: pyramid(),
  'tall-stack': tallStack(),
  'heavy-on-light': heavyOnLight(),
  dominoes: dominoes(),
  'card-house': cardHouse(),
  arch: arch(),
  'plank-bridge': plankBridge(),
  'rope-bridge': ropeBridge(),
  cradle: cradle(),
  'pool-break': poolBreak(),
  car: car(),
  'ragdoll-heap': ragdollHeap(),
  bullets: bullets(),
};
