/** Such as 7.25, or 1:07.25. It is cut short rather than rounded, as a stopwatch's is. */
export function formatTime(seconds: number, decimals = 2): string {
  const parts = 10 ** decimals;
  const whole = Math.floor(seconds * parts + 1e-6) / parts;
  const rest = (whole % 60).toFixed(decimals);
  return whole < 60 ? rest : `${Math.floor(whole / 60)}:${rest.padStart(decimals + 3, '0')}`;
}
