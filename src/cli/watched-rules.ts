import { bundleRules, type RulesScript } from './rules.ts';
import { printComplaint } from './terminal.ts';
import { stampOf } from './watched-drawing.ts';

/** Rules that do not bundle are tried again this often, in ms: the fix may be in a file that they have never had. */
const RETRY_INTERVAL = 1000;

/** A user's rules, bundled again whenever one of their files is saved. */
export class WatchedRules {
  /** The last that bundled. */
  script: RulesScript;
  /** Why the files as they are now do not bundle, or nothing. */
  problem = '';
  /** Changes when the bundle does. */
  version = Date.now();
  #stamp: string;
  #triedAt = 0;

  constructor(script: RulesScript) {
    this.script = script;
    this.#stamp = this.#stampNow();
  }

  async refresh(): Promise<void> {
    const stamp = this.#stampNow();
    if (stamp === this.#stamp && !(this.problem && Date.now() > this.#triedAt + RETRY_INTERVAL)) return;
    [this.#stamp, this.#triedAt] = [stamp, Date.now()];
    try {
      const script = await bundleRules(this.script.path);
      if (script.text !== this.script.text) this.version++;
      [this.script, this.problem] = [script, ''];
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.problem) printComplaint(message);
      this.problem = message;
    }
  }

  #stampNow(): string {
    return this.script.files.map(stampOf).join(' ');
  }
}
