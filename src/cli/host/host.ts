import { createHash } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { basename } from 'node:path';
import type { GarabatoError } from '../../errors.ts';
import type { Hero } from '../../game/index.ts';
import type { LoadOptions } from '../../level/index.ts';
import { isLoopback, isWildcard } from '../../net/server/addresses.ts';
import { type HostOptions, hostGame, type Notice } from '../../net/server/index.ts';
import { titleOf } from '../../web/exported/page.ts';
import { loadToPlay } from '../load.ts';
import { roomsBeside } from '../rooms.ts';
import { gameOptionsOf, loadRules, located, type RulesScript } from '../rules.ts';
import { print, printComplaint, printWarnings } from '../terminal.ts';
import { findColyseusScript, pageServer } from './files.ts';

export const DEFAULT_PORT = 4848;

interface Flags extends LoadOptions, Pick<HostOptions, 'port' | 'publicAddress' | 'redis' | 'maxPlayers' | 'maxRooms'> {
  host: string;
  hero?: Hero;
  rules?: string;
  race?: boolean;
}

export async function host(drawing: string, flags: Flags): Promise<void> {
  const { hero, rules: rulesPath, race, host, port, publicAddress, redis, maxPlayers, maxRooms, ...loading } = flags;
  const colyseusScript = findColyseusScript(redis !== undefined);
  const { options: rules, script } = await loadRules(rulesPath);
  const { level, options } = await loadToPlay(drawing, loading);
  const { rooms, warnings } = await roomsBeside(drawing, level, options);
  const text = script?.text ?? null;
  const rulesId = text && createHash('sha256').update(text).digest('hex');
  const about = { title: titleOf(basename(drawing)), rulesId };
  const hosting: HostOptions = {
    ...gameOptionsOf(rules, hero, rooms),
    host,
    publicAddress,
    redis,
    maxPlayers,
    maxRooms,
    rulesId: rulesId ?? undefined,
    mode: race ? 'race' : 'together',
    onRequest: pageServer(about, text, colyseusScript),
    onNotice: (notice) => report(notice, script),
  };
  const running = await hostGame(level, { ...hosting, port: port ?? DEFAULT_PORT })
    .catch((error: GarabatoError) => {
      // A proxy expects the port that it was told of.
      if (error.code !== 'no-port' || port !== undefined || publicAddress) throw error;
      return hostGame(level, hosting);
    })
    .catch((error) => Promise.reject(located(error, script)));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => running.close().finally(() => process.exit()));

  const link = await running.openRoom();
  print(`Hosting ${drawing} at ${link}`);
  if (!publicAddress && isWildcard(host))
    for (const address of ownAddresses()) print(`On your network: ${link.replace('127.0.0.1', address)}`);
  printWarnings([...level.warnings, ...warnings]);
  const isPrivate = !publicAddress && isLoopback(host);
  print(
    isPrivate ? 'Only this computer can join. To let others in, add --host 0.0.0.0.' : 'Whoever has the link can join.',
  );
  print('Ctrl-C stops.');
}

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flat()
    .flatMap((face) => (face?.family === 'IPv4' && !face.internal ? face.address : []));

/** A room's whole name is its key, so only its beginning is printed. */
function report({ type, room, message, error }: Notice, script: RulesScript | null): void {
  const where = `[${room.slice(0, 4)}]`;
  if (type === 'rule-failed') printComplaint(`${where} ${(located(error, script) as Error)?.message ?? message}`);
  else print(`${where} ${message}`);
}
