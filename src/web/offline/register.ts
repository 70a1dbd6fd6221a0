// The page's side of the service worker.
import { LIVE_HEADER, SERVICE_WORKER } from './protocol.ts';

/** A new release has this many ms to take over, before the old one starts. */
const PATIENCE = 3000;

/**
 * Call it before anything starts. If a new release has been cached and no other tab needs the old one, this reloads the
 * page. Where service workers are missing or forbidden, it does nothing.
 */
export async function takeNewRelease(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller) return;
    // From then on the files are another release's, and this page must not ask for any.
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (!waiting) return;
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      waiting.postMessage('take over', [port2]);
      setTimeout(resolve, PATIENCE);
    });
  } catch {}
}

/** Has the whole site cached, in the background. If that cannot be done, the site still works online. */
export async function cacheSite(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    const { ok, headers } = await fetch(SERVICE_WORKER, { method: 'HEAD', cache: 'no-store' });
    if (ok && !headers.has(LIVE_HEADER)) await (await serviceWorker.register(SERVICE_WORKER)).update();
  } catch {}
}
