// The README's animation: the real page plays the levels' winning replays, and is filmed frame by frame.
import { readFileSync } from 'node:fs';
import { animatedWebp } from './animated-webp.js';
import { inGame } from './in-game.js';

/** Each is shot from where the map shows it. The camera stands still, so a frame stores only what has moved. */
const SHOTS = ['mill', 'river', 'funfair', 'planets'];
/** A frame is cut in WebP's own blocks, so that what has moved leaves no trail. */
const FILM = { width: 800, height: 400, block: 16, frameMs: 40, quality: 0.75, longestShotMs: 4400 };

/** The bytes of a WebP. */
export function film() {
  const levels = JSON.parse(readFileSync('levels/index.json', 'utf8'));
  return inGame({ width: FILM.width, height: FILM.height }, async (page) => {
    const frames = [];
    for (const id of SHOTS) {
      const { title, view } = levels.find((level) => level.id === id);
      for (const name of ['Menu', 'Levels', title, 'Menu', 'Watch a solution'])
        await page.getByRole('button', { name }).last().click();
      await page.getByRole('slider').waitFor();
      frames.push(...(await page.evaluate(shoot, { view, ...FILM })));
    }
    return animatedWebp(
      FILM,
      frames.map(({ url, ...place }) => ({ ...place, webp: Buffer.from(url.split(',')[1], 'base64') })),
    );
  });
}

/** Runs in the page, and never yields, so the page's own frames cannot come between. */
function shoot({ view: [x, y, span], width, height, frameMs, quality, block, longestShotMs }) {
  const stage = window.garabato;
  const { replayViewer, view } = stage;
  const { camera, canvas, context } = view;
  const { playback } = replayViewer;
  canvas.style.cssText = `height: ${height}px; border: 0`;
  const zoom = Math.max(width / span, height / stage.level.height);
  const inside = (centre, size, whole) => Math.max(size / 2, Math.min(centre, whole - size / 2));
  const tripod = {
    zoom,
    x: inside(x, width / zoom, stage.level.width),
    y: inside(y, height / zoom, stage.level.height),
  };
  const { update } = camera;
  camera.update = (...rest) => update.apply(Object.assign(camera, tripod, { target: null }), rest);

  // The shot is the end of the hero's stay in the picture.
  const stay = [];
  for (playback.seek(0); !playback.ended; playback.step())
    if (Math.abs(playback.game.player.x - tripod.x) < width / zoom / 2) stay.push(playback.position);
  const { stepRate } = playback.game.world;
  const last = stay.at(-1);
  replayViewer.goTo(Math.max(stay[0], Math.round(last - (longestShotMs * stepRate) / 1000)));
  while (playback.position !== replayViewer.position) stage.frame(0);
  replayViewer.toggle();

  const differs = (before, now, left, top) => {
    for (let y = top; y < top + block; y++)
      for (let at = y * width + left, end = at + block; at < end; at++) if (before[at] !== now[at]) return true;
    return false;
  };
  const patchOf = (blocks) => {
    const [xs, ys] = ['x', 'y'].map((axis) => blocks.map((each) => each[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const size = { width: Math.max(...xs) + block - x, height: Math.max(...ys) + block - y };
    const patch = Object.assign(document.createElement('canvas'), size).getContext('2d');
    for (const each of blocks)
      patch.drawImage(canvas, each.x, each.y, block, block, each.x - x, each.y - y, block, block);
    return { x, y, ...size, url: patch.canvas.toDataURL('image/webp', quality) };
  };

  const frames = [];
  for (let before = null; playback.position < last; ) {
    stage.frame(frameMs / 1000);
    const now = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const blocks = [];
    for (let y = 0; y < height; y += block)
      for (let x = 0; x < width; x += block) if (!before || differs(before, now, x, y)) blocks.push({ x, y });
    if (blocks.length === 0) frames.at(-1).ms += frameMs;
    else frames.push({ ...patchOf(blocks), ms: frameMs });
    before = now;
  }
  delete camera.update;
  return frames;
}
