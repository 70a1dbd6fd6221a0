// Loads each file that is named, and a good drawing after each, with the built library. Prints a line of JSON for each.
import { GarabatoError } from '../../dist/index.js';
import { loadLevel } from '../../dist/level.js';

for (const path of process.argv.slice(2)) {
  const error = await loadLevel(path).then(
    () => 'It loaded.',
    (thrown) => thrown,
  );
  const next = await loadLevel('<svg width="50" height="50"><rect y="40" width="50" height="10" opacity=".9"/></svg>');
  const refusal = error instanceof GarabatoError ? `${error.code}: ${error.message}` : `not refused: ${error}`;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ refusal, nextWorks: next.terrain.hitTest(25, 45), megabytes }));
}
