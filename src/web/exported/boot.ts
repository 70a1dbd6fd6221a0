// The only script that an exported page has in the clear: it decompresses the player, and runs it.
import { fromBase85, PLAYER_ID, WAITING_ID } from './protocol.ts';

const waiting = document.getElementById(WAITING_ID) as HTMLElement;
const complain = (): void => {
  waiting.textContent = 'This game cannot start: its file is damaged, or the browser is too old for it.';
};

async function start(): Promise<void> {
  const packed = new Response(fromBase85((document.getElementById(PLAYER_ID) as HTMLElement).textContent));
  const script = document.createElement('script');
  script.text = await new Response(packed.body?.pipeThrough(new DecompressionStream('gzip'))).text();
  document.body.append(script);
}

addEventListener('error', complain);
start().catch(complain);
