/** Undoes a row's prediction, in place. `back` is the distance to the same byte of the pixel before. */
type Filter = (row: Uint8Array, above: Uint8Array, back: number) => void;

const none: Filter = () => {};

const sub: Filter = (row, _, back) => {
  for (let i = back; i < row.length; i++) row[i] += row[i - back];
};

const up: Filter = (row, above) => {
  for (let i = 0; i < row.length; i++) row[i] += above[i];
};

const average: Filter = (row, above, back) => {
  for (let i = 0; i < back; i++) row[i] += above[i] >> 1;
  for (let i = back; i < row.length; i++) row[i] += (row[i - back] + above[i]) >> 1;
};

// A channel at a time, so that the pixel before stays in a variable.
const paeth: Filter = (row, above, back) => {
  for (let channel = 0; channel < back; channel++) {
    let left = 0;
    let corner = 0;
    for (let i = channel; i < row.length; i += back) {
      const over = above[i];
      if (over !== corner) {
        const offLeft = Math.abs(over - corner);
        const offOver = Math.abs(left - corner);
        const offCorner = Math.abs(left + over - 2 * corner);
        if (offLeft > offOver || offLeft > offCorner) left = offOver <= offCorner ? over : corner;
      }
      left = (left + row[i]) & 255;
      row[i] = left;
      corner = over;
    }
  }
};

/** By the byte that starts a row. */
export const FILTERS: readonly (Filter | undefined)[] = [none, sub, up, average, paeth];
