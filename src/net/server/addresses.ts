// Where a host listens, what it is called, and which pages may use it.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { checkInteger, GarabatoError, invalid } from '../../errors.ts';
import type { HostOptions } from './types.ts';

export interface Addresses {
  host: string;
  port: number;
  redis: URL | null;
  /** With its scheme, and a slash at the end. */
  publicUrl: URL | null;
  origins: string[];
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i;
export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';
export const isLoopback = (host: string): boolean => LOOPBACK.test(host);
export const urlOf = (host: string, port: number): URL =>
  new URL(`http://${isIP(host) === 6 ? `[${host}]` : host}:${port}/`);

const parse = (text: unknown): URL | null => (typeof text === 'string' && URL.canParse(text) ? new URL(text) : null);

function checkUrl(field: string, value: unknown, scheme: string, example: string): URL {
  const url = typeof value === 'string' ? parse(value.includes('://') ? value : `${scheme}://${value}`) : null;
  if (url?.hostname && [`${scheme}:`, `${scheme}s:`].includes(url.protocol)) return url;
  throw invalid(field, `an address such as '${example}'`, value);
}

export function checkAddresses({ host = '127.0.0.1', port, redis, publicAddress, origins }: HostOptions): Addresses {
  if (typeof host !== 'string' || !(isIP(host) || /^[\w.-]+$/.test(host)))
    throw invalid('host', "an address such as '0.0.0.0'", host);
  if (origins != null && !Array.isArray(origins))
    throw invalid('origins', "a list such as ['https://example.com']", origins);
  const publicUrl =
    publicAddress == null ? null : checkUrl('publicAddress', publicAddress, 'http', 'https://play.example.com');
  if (publicUrl) publicUrl.pathname = publicUrl.pathname.replace(/\/*$/, '/');
  if (redis != null && !publicUrl && isWildcard(host)) {
    const message = `With Redis, players are sent to the process that has their room, and ${host} is no address for that. Give a public address.`;
    throw new GarabatoError('invalid-argument', message);
  }
  return {
    host,
    port: checkInteger('port', port ?? 0, 0, 65535),
    redis: redis == null ? null : checkUrl('redis', redis, 'redis', 'redis://127.0.0.1:6379'),
    publicUrl,
    origins: (origins ?? []).map((origin) => checkUrl('origins', origin, 'http', 'https://example.com').origin),
  };
}

/** Any site can point a name of its own at 127.0.0.1, and its pages could then read the drawing from a private host. */
export function isOwnName({ host: asked }: IncomingHttpHeaders, { host, publicUrl }: Addresses): boolean {
  return !isLoopback(host) || publicUrl !== null || isLoopback(parse(`http://${asked}`)?.hostname ?? '');
}

/** A program that is not a page sends no origin. */
export function isWelcomeOrigin({ origin, host }: IncomingHttpHeaders, { origins, publicUrl }: Addresses): boolean {
  if (origin === undefined) return true;
  const url = parse(origin);
  return (
    url !== null &&
    (isLoopback(url.hostname) || url.host === host || [...origins, publicUrl?.origin].includes(url.origin))
  );
}
