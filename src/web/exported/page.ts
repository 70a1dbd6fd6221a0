// The text of an exported game, for the command and for the studio. It is all ASCII, so it reads the same in whatever
// encoding a host serves it.
import { gzip } from 'pako';
import type { Hero } from '../../game/index.ts';
import { bakeLevel } from '../../level/baked/write.ts';
import type { Level } from '../../level/level.ts';
import { compressedIdsOf, idOf, recompressed } from './ids.ts';
import { LEVEL_CLASS, PLAYER_ID, ROOM_CLASS, RULES_ID, toBase85, WAITING_ID } from './protocol.ts';

interface ExportedGame {
  name: string;
  hero?: Hero;
  /** In playing order. Each is baked as it comes, so a generator need hold only one. */
  levels: Iterable<ExportedLevel> | AsyncIterable<ExportedLevel>;
  /** The text of the user's bundled rules. */
  rules?: string;
  /** For a level's id, the other ids that its records have been saved under. */
  formerIds?: ReadonlyMap<string, string[]>;
}

export interface ExportedLevel {
  title: string;
  level: Level;
  /** As `loadRooms` gives them, with `level` among them. */
  rooms?: Record<string, Level>;
}

/** The two scripts of the site's `exported/` folder. */
export interface Player {
  boot: Uint8Array;
  player: Uint8Array;
}

/** Few enough bytes to be the arguments of one call. */
const BATCH = 0x2000;

/** Safe as an element's text, and between the double quotes of an attribute. */
const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[^ -~]|["&<>]/gu, (character) => `&#${character.codePointAt(0)};`);

function dataBlock(attributes: string, bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BATCH) text += String.fromCharCode(...bytes.subarray(at, at + BATCH));
  return `<script type="text/plain" ${attributes}>${btoa(text)}</script>`;
}

/** Warnings are for the author, and may name the author's files. */
const bake = (level: Level): Promise<Uint8Array> => bakeLevel({ ...level, warnings: [] });

export async function exportPage(game: ExportedGame, { boot, player }: Player): Promise<string> {
  const { name, hero, rules } = game;
  const blocks: string[] = [];
  let place = 0;
  for await (const { title, level, rooms = {} } of game.levels) {
    const own = Object.keys(rooms).find((room) => rooms[room] === level);
    const others = Object.keys(rooms).filter((room) => room !== own);
    const baked = await Promise.all(others.map((room) => bake(rooms[room])));
    const placed = { baked: await bake(level), place: place++, hero, rooms: baked };
    const id = await idOf(placed);
    const formerIds = new Set([...(await compressedIdsOf(placed)), ...(game.formerIds?.get(id) ?? [])]);
    const names = `data-id="${id}" data-former-ids="${[...formerIds].join(' ')}" data-title="${escaped(title)}"`;
    const named = (room?: string): string => (room === undefined ? '' : ` data-room="${escaped(room)}"`);
    blocks.push(
      dataBlock(`class="${LEVEL_CLASS}" ${names}${named(own)}`, recompressed(placed.baked)),
      ...others.map((room, i) =>
        dataBlock(`class="${ROOM_CLASS}" data-of="${id}"${named(room)}`, recompressed(baked[i])),
      ),
    );
  }
  if (rules !== undefined) blocks.push(dataBlock(`id="${RULES_ID}"`, new TextEncoder().encode(rules)));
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
<script type="text/plain" id="${PLAYER_ID}">${toBase85(gzip(player, { level: 9 }))}</script>
${blocks.join('\n')}
<script>${new TextDecoder().decode(boot).trim()}</script>
</body>
</html>
`;
}

/** A level's title, from its file's name: `02-ice_cave.svg` is "ice cave". */
export function titleOf(file: string): string {
  const name = file.replace(/(?<=.)\.[^.]*$/, '');
  return (
    name
      .replace(/^\d+[-_. ]+/, '')
      .replace(/[-_]+/g, ' ')
      .trim() || name
  );
}
