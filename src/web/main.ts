// The bundled game. It needs only files beside it, so any server will do.
import { fetchLevels } from './bundled.ts';
import { addExtras } from './extras.ts';
import { Shell } from './shell/shell.ts';

const shell = new Shell({ name: 'Garabato', levels: await fetchLevels(), saveKey: 'garabato' });
addExtras(shell);
void shell.showTitle();
