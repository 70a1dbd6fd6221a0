// The HTTP request for a seat. Colyseus's own route takes a body of any size, from a page of any site.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { createAuthContext, ErrorCode, matchMaker } from '@colyseus/core';
import { MAX_REQUEST_BYTES } from '../limits.ts';
import { ROOM_NAME } from '../protocol.ts';

/** There is no `join` or `joinOrCreate`: a room is joined only by its name. */
const ROUTE = /^\/matchmake\/(create|joinById|reconnect)\/([\w-]+)$/;

/** `roomName` is what this host's rooms are called in Colyseus. A refusal has the form that its client expects. */
export async function askForSeat(request: IncomingMessage, response: ServerResponse, roomName: string): Promise<void> {
  const answer = (status: number, body: object): void =>
    void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  const refuse = (code: number, error: string): void => answer(code, { code, error });
  const [, method, name] = ROUTE.exec(request.url?.split('?')[0] ?? '') ?? [];
  if (request.method !== 'POST' || !method || (method === 'create' && name !== ROOM_NAME))
    return refuse(404, 'A room is joined only by its link');
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    response.setHeader('connection', 'close');
    return refuse(413, `The request must state its length, of up to ${MAX_REQUEST_BYTES} bytes`);
  }
  const hello = await json(request).catch(() => null);
  if (typeof hello !== 'object' || hello === null) return refuse(400, 'The request must be a JSON object');
  try {
    const context = createAuthContext({ headers: {}, remoteAddress: request.socket.remoteAddress });
    answer(
      200,
      await matchMaker.controller.invokeMethod(method, method === 'create' ? roomName : name, hello, context),
    );
  } catch (error) {
    const { code, message } = error as { code: number; message: string };
    if (method === 'reconnect' && (await hasLostItsProcess(name)))
      return refuse(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, 'The room has gone');
    refuse(code >= 400 && code < 600 ? code : 500, message);
  }
}

/** A process that was killed leaves its rooms listed in Redis. The health check also takes them off the list. */
async function hasLostItsProcess(roomId: string): Promise<boolean> {
  const room = await matchMaker.getRoomById(roomId);
  return Boolean(room) && !(await matchMaker.healthCheckProcessId(room.processId));
}
