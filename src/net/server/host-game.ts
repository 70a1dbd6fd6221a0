import { checkFunction, checkObject } from '../../errors.ts';
import type { Level } from '../../level/level.ts';
import { explainImport } from '../colyseus-packages.ts';
import { checkAddresses } from './addresses.ts';
import { roomConfigOf } from './room-config.ts';
import type { Host, HostOptions } from './types.ts';

/** Starts a server whose rooms play this level. Players come through `joinGame`. */
export async function hostGame(level: Level, options: HostOptions = {}): Promise<Host> {
  const { onRequest } = checkObject('The options', options, '{ port: 2567 }');
  const addresses = checkAddresses(options);
  if (onRequest != null) checkFunction('onRequest', onRequest);
  const { listen } = await import('./listen.ts').catch((error) => explainImport(error, addresses.redis !== null));
  return listen(await roomConfigOf(level, options), addresses, onRequest);
}
