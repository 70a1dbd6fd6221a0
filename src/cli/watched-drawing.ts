import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { folderReader, pathsOfLink } from '../level/folder.ts';
import { readBytes } from '../level/source.ts';
import { textOf } from '../level/text.ts';

/** A drawing on disk, with the images that it links to. */
export class WatchedDrawing {
  readonly path: string;
  private readonly url: URL;
  private known: { stamp: string; links: Promise<Map<string, string[]>> } | undefined;

  constructor(path: string) {
    this.path = path;
    this.url = pathToFileURL(path);
  }

  /** Changes when any of its files does, or comes or goes. */
  async version(): Promise<string> {
    const own = stampOf(this.url);
    return [own, ...[...(await this.links()).values()].flat().map(stampOf)].join(' ');
  }

  /** Null unless the drawing, as it is now, has that very link. */
  async readLink(link: string): Promise<Uint8Array | null> {
    return (await this.links()).has(link) ? folderReader(this.url)(link) : null;
  }

  /** The paths that each link may mean. */
  private links(): Promise<Map<string, string[]>> {
    const stamp = stampOf(this.url);
    // What is wrong with a drawing is for the page to say, when it loads it.
    if (this.known?.stamp !== stamp) this.known = { stamp, links: this.findLinks().catch(() => new Map()) };
    return this.known.links;
  }

  private async findLinks(): Promise<Map<string, string[]>> {
    const links = new Map<string, string[]>();
    const text = await textOf(await readBytes(this.url, ''), '');
    if (!/^\s*</.test(text) || !/image/i.test(text)) return links;
    const [{ parseSvg }, { linksIn }] = await Promise.all([
      import('../level/svg/document.ts'),
      import('../level/svg/images.ts'),
    ]);
    for (const link of linksIn(parseSvg(text, ''))) {
      links.set(
        link,
        await pathsOfLink(this.url, link).then(
          ({ paths }) => paths,
          () => [],
        ),
      );
    }
    return links;
  }
}

export function stampOf(path: URL | string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}
