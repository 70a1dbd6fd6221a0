// Finds cycles in a graph of imports, which is a Map from each file to the files that it imports.

/** The shortest way from a file back to itself, with the file at both ends. Null if there is none. */
function shortestCycle(imports, start) {
  const ways = new Map([[start, [start]]]);
  for (const [file, way] of ways) {
    for (const next of imports.get(file) ?? []) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

/** Every file that is in a cycle is in at least one of those returned. */
export function findCycles(imports) {
  const cycles = [];
  for (const file of imports.keys()) {
    const cycle = !cycles.some((found) => found.includes(file)) && shortestCycle(imports, file);
    if (cycle) cycles.push(cycle);
  }
  return cycles;
}
