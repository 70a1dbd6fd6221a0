/** One of the site's files. If it fails, the error names the file. */
export async function fetchBytes(path: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const fail = (status = ''): never => {
    const name = decodeURIComponent(path.slice(path.lastIndexOf('/') + 1));
    throw new Error(`${name} did not arrive${status}. Check the connection, and try again.`);
  };
  const response = await fetch(path, { signal }).catch(() => fail());
  return response.ok ? response.arrayBuffer().catch(() => fail()) : fail(` (error ${response.status})`);
}
