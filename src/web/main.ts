// The bundled game. It needs only files beside it, so any server will do.
import { fetchLevels, fetchSolution, TITLE } from './bundled.ts';
import { addExtras } from './extras.ts';
import { element } from './notices.ts';
import { cacheSite, takeNewRelease } from './offline/register.ts';
import { showTitleWhole } from './poster.ts';
import { Shell } from './shell/shell.ts';
import type { Entry } from './shell/types.ts';
import { readAddress } from './studio/address.ts';
import { complain } from './studio/cards.ts';
import { beginWithStudio } from './studio/door.ts';

const name = 'Garabato';

async function begin(levels: Entry[], refusal: unknown): Promise<void> {
  const shell = new Shell({ name, levels, title: TITLE, saveKey: 'garabato' });
  showTitleWhole(shell);
  const checker = addExtras(shell, () => fetchSolution(levels[shell.index]));
  await beginWithStudio(shell, levels, checker);
  if (refusal) complain(refusal);
}

/** Resolves to true if a work has begun, to false if the address names none, and else to why it was refused. */
async function playAddress(): Promise<unknown> {
  const address = readAddress();
  if (address?.kind !== 'game' && address?.kind !== 'play') return false;
  return import('./studio/sharing/player.ts')
    .then(({ playWork }) => playWork(address))
    .then(
      () => true,
      (error) => error,
    );
}

await takeNewRelease();
// A link that is opened over this page changes only its fragment.
addEventListener(
  'hashchange',
  ({ oldURL }) => oldURL !== location.href && readAddress()?.kind === 'game' && location.reload(),
);
const played = await playAddress();
if (played === true) void cacheSite();
else {
  await fetchLevels().then(
    (levels) => void begin(levels, played).then(cacheSite),
    (error) => new Shell({ name, levels: [] }).showFailure(error),
  );
}
element('waiting').remove();
