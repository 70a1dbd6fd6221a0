// What a host takes from its clients, and the timings that both sides count on. docs/online.md lists them.

/** Steps a second. */
export const STEP_RATE = 60;
/** A step's message has one bit for each seat. */
export const MAX_PLAYERS = 8;
export const DEFAULT_MAX_ROOMS = 100;
/** In characters. */
export const MAX_NAME_LENGTH = 20;

/** In bytes: a message in a room, and the HTTP request that asks for a seat. */
export const MAX_MESSAGE_BYTES = 64;
export const MAX_REQUEST_BYTES = 2048;
/** A client may send this many messages for each step, and may save up to the second number. It needs one at most. */
export const MESSAGES_PER_STEP = 2;
export const MESSAGE_BURST = 240;

/** In steps: how far a client runs ahead of the host's last step, and how far ahead the host takes an input. */
export const MAX_LEAD = 60;
export const MAX_INPUT_LEAD = 2 * MAX_LEAD;
/** In steps. A client sends its input at least this often, and after the second number the host lets go of its keys. */
export const INPUT_INTERVAL = 6;
export const INPUT_TIMEOUT = 2 * STEP_RATE;
/** In steps: between two hashes, between two reports of lag, and the least between two snapshots for one client. */
export const HASH_INTERVAL = 20;
export const LAG_INTERVAL = 15;
export const SNAPSHOT_INTERVAL = STEP_RATE;

/** How long a client may take to load the level, and how long its seat is kept when its connection is lost. */
export const LOADING_SECONDS = 120;
export const AWAY_SECONDS = 20;
