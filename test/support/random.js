/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = (Math.imul(seed, 0x9e3779b1) >>> 0) % 2147483646;
  state += 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return next;
}
