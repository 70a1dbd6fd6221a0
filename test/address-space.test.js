// Drawings with nothing wrong, loaded by a process that is short of something.
import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';
import { png } from './support/pictures.js';
import { gif, webp } from './support/raster-files.js';
import { memoryLimit, nodeUnder } from './support/ulimit.js';

const ground = (_, y) => [0, 0, 0, y > 4 ? 255 : 0];
const svgOf = (side) => Buffer.from(`<svg width="${side}" height="${side}"><rect y="5" width="9" height="4"/></svg>`);

/** What becomes of each file under a `ulimit`. */
function outcomesUnder(limit, files) {
  const program = `import { loadLevel } from '${pathToFileURL(`${ROOT}/dist/level.js`)}';
    for (const file of process.argv.slice(1))
      console.log(await loadLevel(Buffer.from(file, 'hex')).then(() => 'loaded', (error) => error.code + ': ' + error.message));`;
  const args = ['--input-type=module', '-e', program, ...files.map((file) => file.toString('hex'))];
  const { stdout, stderr } = spawnSync(...nodeUnder(limit, args), { encoding: 'utf8' });
  return (stdout + stderr).trim().split('\n');
}

const onLinux = test.skipIf(process.platform !== 'linux');

onLinux('with 4 GB of addresses, what needs WebAssembly says so, and is not told to be smaller', () => {
  const files = [svgOf(9), svgOf(9000), webp(9, 9, ground), gif(9, 9, { colorAt: ground }), png(9, 9, ground)];
  const outcomes = outcomesUnder('-v 4000000', files);
  // Node 26 does without the reserve when it is short of addresses, and then every file must load.
  const hasMemory =
    spawnSync(...nodeUnder('-v 4000000', ['-e', 'new WebAssembly.Memory({ initial: 1 })'])).status === 0;
  const outcome = hasMemory ? 'loaded' : expect.stringMatching(/^too-large: .*out of address space.*ulimit -v/);
  expect(outcomes).toEqual([outcome, outcome, outcome, outcome, 'loaded']);
  expect(outcomes.join()).not.toMatch(/scale|damaged/);
});

onLinux('an SVG whose page does not fit in the memory is too large, and not damaged', () => {
  expect(outcomesUnder(memoryLimit(340), [svgOf(9900), svgOf(9)])).toEqual([
    expect.stringMatching(/^too-large: .*more memory.*smaller scale/),
    'loaded',
  ]);
});
