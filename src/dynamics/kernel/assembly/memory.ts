// ../memory.ts for AssemblyScript: each view is the whole of WebAssembly's memory.

@unmanaged
class Numbers {
  @operator('[]')
  get(index: i32): f64 {
    return load<f64>(index << 3);
  }
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f64>(index << 3, value);
  }
}

@unmanaged
class Floats {
  @operator('[]')
  get(index: i32): f64 {
    return load<f32>(index << 2);
  }
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f32>(index << 2, f32(value));
  }
}

@unmanaged
class Integers {
  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(index << 2);
  }
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<i32>(index << 2, value);
  }
}

export const numbers = changetype<Numbers>(0);
export const floats = changetype<Floats>(0);
export const integers = changetype<Integers>(0);

export function lowestBit(bits: i32): i32 {
  return ctz(bits);
}
