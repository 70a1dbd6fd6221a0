// The bundled game. It needs only files beside it, so any server will do.
import { fetchLevels, fetchSolution, TITLE } from './bundled.ts';
import { addExtras } from './extras.ts';
import { element } from './notices.ts';
import { cacheSite, takeNewRelease } from './offline/register.ts';
import { showTitleWhole } from './poster.ts';
import { Shell } from './shell/shell.ts';
import type { Entry } from './shell/types.ts';
import { beginWithStudio } from './studio/door.ts';

const name = 'Garabato';

function begin(levels: Entry[]): void {
  const shell = new Shell({ name, levels, title: TITLE, saveKey: 'garabato' });
  showTitleWhole(shell);
  addExtras(shell, () => fetchSolution(levels[shell.index]));
  void beginWithStudio(shell, levels).then(cacheSite);
}

await takeNewRelease();
await fetchLevels().then(begin, (error) => new Shell({ name, levels: [] }).showFailure(error));
element('waiting').remove();
