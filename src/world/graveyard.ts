/** At least this many of the handles last removed can come back as the same objects. At most twice as many are kept. */
const GENERATION = 8192;

/** Removed handles that a snapshot may yet bring back, by a number that they were given in order. */
export class Graveyard<Dead> {
  /** No snapshot has any from this number on, so a World that takes none keeps nothing. */
  horizon = 0;
  private recent = new Map<number, Dead>();
  private older = new Map<number, Dead>();
  private weight = 0;

  /** `weight` is how many handles it is made of. */
  bury(number: number, dead: Dead, weight = 1): void {
    if (number >= this.horizon) return;
    if (this.weight >= GENERATION) {
      this.older = this.recent;
      this.recent = new Map();
      this.weight = 0;
    }
    if (!this.recent.has(number)) this.weight += weight;
    this.recent.set(number, dead);
  }

  /** It may have come back already, or be another that had the number before a rollback. */
  find(number: number): Dead | undefined {
    return this.recent.get(number) ?? this.older.get(number);
  }
}
