// The package's own entry also loads its encoder, which needs Node's Buffer.
declare module 'jpeg-js/lib/decoder.js' {
  export default function decode(
    bytes: Uint8Array,
    options: { useTArray: true; colorTransform?: false; maxResolutionInMP: number; maxMemoryUsageInMB: number },
  ): { width: number; height: number; data: Uint8Array<ArrayBuffer> };
}
