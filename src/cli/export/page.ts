// The text of an exported game. It is all ASCII, so it reads the same in whatever encoding a host serves it.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Hero } from '../../game/index.ts';
import { LEVEL_CLASS, PLAYER_ID, WAITING_ID } from '../../web/exported/protocol.ts';

export interface ExportedGame {
  name: string;
  hero?: Hero;
  levels: { id: string; formerIds: string[]; title: string; baked: Uint8Array }[];
}

const built = (name: string): Buffer => readFileSync(new URL(`./exported/${name}.js`, import.meta.url));

/** Safe as an element's text, and between the double quotes of an attribute. */
const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[^ -~]|["&<>]/gu, (character) => `&#${character.codePointAt(0)};`);

const dataBlock = (attributes: string, bytes: Uint8Array): string =>
  `<script type="text/plain" ${attributes}>${Buffer.from(bytes).toString('base64')}</script>`;

export function pageOf({ name, hero, levels }: ExportedGame): string {
  const blocks = levels.map(({ id, formerIds, title, baked }) =>
    dataBlock(
      `class="${LEVEL_CLASS}" data-id="${id}" data-former-ids="${formerIds.join(' ')}" data-title="${escaped(title)}"`,
      baked,
    ),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Garabato, MIT licence; with fflate, MIT licence, (c) Arjun Barrett">
<title>${escaped(name)}</title>
<link rel="icon" href="data:,">
</head>
<body data-name="${escaped(name)}"${hero ? ` data-hero="${hero}"` : ''} style="margin:0;background:#f6efe0;color:#2b2d42">
<p id="${WAITING_ID}" style="margin:45vh 16px 0;text-align:center;font:italic 20px Georgia,serif">Unfolding the paper&#8230;</p>
<noscript>This game needs JavaScript.</noscript>
${dataBlock(`id="${PLAYER_ID}"`, gzipSync(built('player'), { level: 9 }))}
${blocks.join('\n')}
<script>${built('boot').toString().trim()}</script>
</body>
</html>
`;
}
