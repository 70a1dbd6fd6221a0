// The build turns such an import into a data URL, so that no bundler has a further file to find.
declare module '*.wasm' {
  const dataUrl: string;
  export default dataUrl;
}

// The package's own entry keeps this class to itself.
declare module 'bmp-ts/decoder' {
  export default class BmpDecoder {}
}
