/** Bytes turned to characters in one call, which can take only so many arguments. */
const RUN = 8192;

export const isDataUrl = (link: string): boolean => /^\s*data:/i.test(link);

export function toDataUrl(type: string, bytes: Uint8Array): string {
  const runs: string[] = [];
  for (let at = 0; at < bytes.length; at += RUN)
    runs.push(String.fromCharCode.apply(null, bytes.subarray(at, at + RUN) as never));
  return `data:${type};base64,${btoa(runs.join(''))}`;
}

/** Throws if its base64 is not valid. */
export function fromDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  const body = url.slice(comma + 1);
  const unescaped = (text: string): string =>
    text.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const isBase64 = /;\s*base64\s*$/i.test(url.slice(0, comma));
  // A character a byte, either way.
  const text = isBase64 ? atob(unescaped(body)) : unescaped(encodeURI(body).replaceAll('%25', '%'));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
