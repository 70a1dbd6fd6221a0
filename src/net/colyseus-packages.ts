// Colyseus is an optional peer dependency, so it is loaded only when it is needed.
import { GarabatoError } from '../errors.ts';

/** As package.json has them. A server and a client of different minor releases cannot talk to each other. */
export const PACKAGES = {
  core: '@colyseus/core@0.18.17',
  transport: '@colyseus/ws-transport@0.18.4',
  sdk: '@colyseus/sdk@0.18.4',
  presence: '@colyseus/redis-presence@0.18.5',
  driver: '@colyseus/redis-driver@0.18.3',
};

/** Rethrows the error of an import. If a package is missing, it is as the one command that installs all that is needed. */
export function explainImport(cause: unknown, withRedis = false): never {
  if (!/MODULE_NOT_FOUND$/.test((cause as { code?: string })?.code ?? '')) throw cause;
  const { core, transport, sdk, presence, driver } = PACKAGES;
  const packages = [core, transport, sdk, ...(withRedis ? [presence, driver] : [])];
  const message = `Online play needs Colyseus, which is not installed. Where Garabato is installed, run: npm install ${packages.join(' ')}`;
  throw new GarabatoError('no-colyseus', message, { cause });
}
