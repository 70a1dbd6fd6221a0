/** Unpacks with the platform's own zlib, and stops once it has `limit` bytes. Rejects if the data is damaged. */
export async function inflate(parts: Uint8Array[], format: 'deflate' | 'gzip', limit: number): Promise<Uint8Array> {
  const reader = new Blob(parts as BlobPart[]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size < limit) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  // Whatever follows the wanted bytes does not matter, even if it is damaged.
  await reader.cancel().catch(() => {});
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes.subarray(0, limit);
}
