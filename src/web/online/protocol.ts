// What `garabato host` tells its page.

export const ABOUT_PATH = 'about.json';

export interface About {
  title: string;
  /** Null if there are no `--rules`. */
  rulesId: string | null;
}
