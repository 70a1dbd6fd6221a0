// What the page, the service worker and the command's servers agree on.

export const SERVICE_WORKER = 'service-worker.js';
/** A server that sends this header has files that change, so nothing of it is cached. */
export const LIVE_HEADER = 'garabato-live';
