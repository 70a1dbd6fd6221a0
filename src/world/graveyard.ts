/** At least this many of the handles last removed can come back as the same objects. At most twice as many are kept. */
const GENERATION = 8192;

/** Removed handles that a snapshot may yet bring back, by their branch and the number that they were given in order. */
export class Graveyard<Dead extends { branch: number }> {
  /** No snapshot has any from this number on, so a World that takes none keeps nothing. */
  horizon = 0;
  private recent = new Map<string, Dead>();
  private older = new Map<string, Dead>();
  private weight = 0;

  /** `weight` is how many handles it is made of. */
  bury(number: number, dead: Dead, weight = 1): void {
    if (number >= this.horizon) return;
    if (this.weight >= GENERATION) {
      this.older = this.recent;
      this.recent = new Map();
      this.weight = 0;
    }
    const key = `${number} ${dead.branch}`;
    if (!this.recent.has(key)) this.weight += weight;
    this.recent.set(key, dead);
  }

  find(number: number, branch: number): Dead | undefined {
    const key = `${number} ${branch}`;
    return this.recent.get(key) ?? this.older.get(key);
  }
}
