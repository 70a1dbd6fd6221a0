import { checkObject, GarabatoError, invalid } from '../errors.ts';
import { explainImport } from './colyseus-packages.ts';
import type { Destination, Listener } from './connection.ts';
import { fingerprintOf } from './fingerprint.ts';
import { gameFactoryOf, type Welcome } from './game-data.ts';
import { checkProfile } from './profile.ts';
import { RELEASE, ROOM_NAME, ROOM_PARAMETER, TO_CLIENT, TO_HOST } from './protocol.ts';
import { ClientSession } from './session.ts';
import type { JoinOptions, Session } from './types.ts';

/** Takes a seat in a room of the host at `url`, or in a new room there. The level comes from the host. */
export async function joinGame(url: string | URL, options: JoinOptions = {}): Promise<Session> {
  checkObject('The options', options, "{ name: 'Ana' }");
  const destination = destinationOf(url, options);
  const hello = { release: RELEASE, rules: fingerprintOf(options), ...checkProfile(options) };
  const { Connection } = await import('./connection.ts').catch(explainImport);

  let session: ClientSession | undefined;
  let isWelcomed = false;
  let [succeed, fail] = [(_: Session): void => {}, (_: unknown): void => {}];
  const seated = new Promise<Session>((resolve, reject) => {
    [succeed, fail] = [resolve, reject];
  });
  const giveUp = (error: unknown): void => {
    fail(error);
    void connection.close('rule-failed', (error as Error).message);
  };
  const begin = async (welcome: Welcome): Promise<void> => {
    isWelcomed = true;
    session = new ClientSession(connection, await gameFactoryOf(welcome, options));
    if (session.game.hash() !== welcome.hash) {
      const message =
        "These rules set the game up differently from the host's. Give both the same rules, with no Math.random or Date.";
      throw new GarabatoError('other-rules', message);
    }
    connection.send(TO_HOST.snapshot);
  };
  const listener: Listener = {
    message(type, payload) {
      if (type === TO_CLIENT.level) return void begin(payload as Welcome).catch(giveUp);
      if (type === TO_CLIENT.fault) return void connection.close('rule-failed', String(payload));
      if (type !== TO_CLIENT.snapshot) return session?.receive(type, payload);
      try {
        session?.receive(type, payload);
        succeed(session as Session);
      } catch (error) {
        giveUp(error);
      }
    },
    drop() {
      if (session) session.connected = false;
    },
    resume() {
      if (session || !isWelcomed) connection.send(session ? TO_HOST.snapshot : TO_HOST.level);
    },
    close(reason, message) {
      fail(new GarabatoError(reason, message));
      session?.end(reason, message);
    },
  };
  const connection = await Connection.open(destination, hello, listener);
  connection.send(TO_HOST.level);
  return seated;
}

function destinationOf(given: string | URL, options: JoinOptions): Destination {
  const url = parse(given);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol))
    throw invalid('url', "an address such as 'http://127.0.0.1:2567'", given);
  const room = options.room ?? url.searchParams.get(ROOM_PARAMETER);
  const { ticket = null, roomName = ROOM_NAME } = options;
  // They become parts of a path.
  for (const [field, value] of Object.entries({ room, ticket, roomName }))
    if (value !== null && (typeof value !== 'string' || !/^[\w:-]{1,100}$/.test(value)))
      throw invalid(field, 'made of letters, digits, - and _', value);
  return { url: url.origin + url.pathname, room, ticket, roomName };
}

/** In a page, it may be relative. */
function parse(url: string | URL): URL | null {
  try {
    return typeof url === 'string' || url instanceof URL ? new URL(url, globalThis.location?.href) : null;
  } catch {
    return null;
  }
}
