// What `garabato host` tells its page.

export const ABOUT_PATH = 'about.json';
export const RULES_PATH = 'rules.js';

export interface About {
  title: string;
  /** Null if there are no `--rules`. */
  rulesId: string | null;
}
