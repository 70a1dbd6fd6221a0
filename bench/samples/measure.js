// Runs every sample on Garabato and on Box2D, and prints the errors as JSON. The samples are TypeScript, so this needs
// the tests' loader.
import { buildSample as inGarabato } from '../../src/samples/build.ts';
import { measureError } from '../../src/samples/errors.ts';
import { SAMPLES } from '../../src/samples/list.ts';
import { buildSample as inBox2d } from './box2d.js';

const errors = Object.values(SAMPLES).map((sample) => {
  const { name, unit, floor } = sample.error;
  const [garabato, box2d] = [inGarabato, inBox2d].map((build) => measureError(sample, build(sample)));
  return { title: sample.title, name, unit, floor, garabato, box2d };
});
console.log(JSON.stringify(errors));
// Box2D's build keeps worker threads waiting.
process.exit(0);
