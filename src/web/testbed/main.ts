// The testbed: the classic samples, to watch, step through and pull about. The address's hash names the sample.
import { animate, clickWithAnyFinger, View } from '../../canvas/index.ts';
import { SAMPLES } from '../../samples/list.ts';
import type { Sample } from '../../samples/sample.ts';
import { listenForDrags } from './drag.ts';
import { drawContacts } from './draw-contacts.ts';
import { Run } from './run.ts';
import { Timings } from './timings.ts';

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;
const isOn = (id: string): boolean => byId(id).ariaPressed === 'true';
const chooser = byId<HTMLSelectElement>('sample');
chooser.append(...Object.entries(SAMPLES).map(([name, { title }]) => new Option(title, name)));

/** Shows which sample the address names, and returns it. */
function chosenSample(): Sample {
  const name = location.hash.slice(1);
  chooser.value = Object.hasOwn(SAMPLES, name) ? name : chooser.options[0].value;
  const sample = SAMPLES[chooser.value];
  byId('about').textContent = sample.about;
  return sample;
}

let run = new Run(chosenSample());
const drawing = new Timings();
export const view = new View(document.querySelector('canvas') as HTMLCanvasElement, { world: run.world });

function restart(): void {
  run = new Run(chosenSample());
  view.world = run.world;
  Object.assign(view.camera, { x: run.sample.width / 2, y: run.sample.height / 2 });
}

function describeError({ error, sample }: Run): string {
  const { name, unit } = sample.error;
  if (error === null) return 'dragged, so not measured';
  return `${name}: ${error === Infinity ? 'failed' : `${Number(error.toFixed(2))} ${unit}`}`;
}

addEventListener('hashchange', restart);
chooser.onchange = () => location.replace(`#${chooser.value}`);
byId('restart').onclick = restart;
byId('step').onclick = () => {
  byId('pause').ariaPressed = 'true';
  run.world.step();
};
for (const id of ['pause', 'contacts', 'timings']) {
  byId(id).onclick = () => {
    byId(id).ariaPressed = String(!isOn(id));
  };
}
listenForDrags(view, () => run.disturb());
clickWithAnyFinger(document.body);

animate((seconds) => {
  if (!isOn('pause')) run.world.advance(seconds);
  drawing.start();
  view.draw(seconds);
  if (isOn('contacts')) drawContacts(view);
  drawing.stop();
  const [mean, worst, draw] = [run.timings.mean, run.timings.worst, drawing.mean].map((time) => time.toFixed(2));
  byId('progress').textContent = `Step ${run.steps} · ${describeError(run)}`;
  byId('times').textContent = `A step: ${mean} ms, at worst ${worst} · drawing: ${draw} ms`;
  byId('times').hidden = !isOn('timings');
});
