// In the page, this stands for '@colyseus/sdk'. The host serves the script of the Colyseus that is installed beside it.
import type * as Sdk from '@colyseus/sdk';

export const { Client, CloseCode, ErrorCode } = (globalThis as unknown as { Colyseus: typeof Sdk }).Colyseus;
