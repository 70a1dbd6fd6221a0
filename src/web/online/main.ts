// The script of the page that `garabato host` serves.

import { RULES_PATH } from '../protocol.ts';
import { openRules } from '../rules.ts';
import { Page } from './page.ts';
import { ABOUT_PATH, type About } from './protocol.ts';

try {
  const { title, rulesId }: About = await (await fetch(ABOUT_PATH)).json();
  const rules = rulesId === null ? null : await openRules(new URL(RULES_PATH, location.href).href);
  document.title = title;
  const options = { ...rules?.options, rulesId: rulesId ?? undefined };
  Object.assign(window, { garabato: new Page(title, options, rules?.usesAction ?? false) });
} catch (error) {
  document.body.append(`The game cannot start. ${(error as Error).message}`);
}
