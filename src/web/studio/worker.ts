// The slow jobs, done where they do not hold up the game: the drawing as sharp as the screen, the saved SVG, and the game file.
import { isSceneryMark } from '../../level/edit/marks.ts';
import { withScenery } from '../../level/edit/scenery.ts';
import { type Level, loadLevel, saveDrawing } from '../../level/index.ts';
import { fetchBytes } from '../fetch-bytes.ts';
import { editsOf, gameNameOf, loadOptionsOf, type Page, type Work } from './work.ts';

export type Job =
  { type: 'redraw'; page: Page; density: number } | { type: 'save'; page: Page } | { type: 'export'; work: Work };

async function exportGame(work: Work): Promise<string> {
  const [{ exportPage }, { OpenWork }] = await Promise.all([import('../exported/page.ts'), import('./open-work.ts')]);
  const scriptOf = async (name: string): Promise<Uint8Array> =>
    new Uint8Array(await fetchBytes(new URL(`exported/${name}.js`, import.meta.url).href));
  const [open, boot, player] = await Promise.all([OpenWork.load(work), scriptOf('boot'), scriptOf('player')]);
  return exportPage({ name: gameNameOf(work), levels: open.playable() }, { boot, player });
}

async function run(job: Job): Promise<void> {
  if (job.type === 'export') return postMessage({ result: await exportGame(job.work) });
  const [{ bytes }, options, edits] = [job.page.files[0], loadOptionsOf(job.page), editsOf(job.page)];
  if (job.type === 'save') return postMessage({ result: await saveDrawing(bytes, edits, options) });
  const { redraw }: Level = await loadLevel(bytes, options);
  const result = redraw && withScenery(redraw(job.density), edits.filter(isSceneryMark), job.density);
  postMessage({ result }, { transfer: Object.values(result ?? {}).flatMap((picture) => picture?.data?.buffer ?? []) });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).catch(({ message }) => postMessage({ problem: message }));
});
