/** A module that declares one type: a function that returns a 128-bit vector. */
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export const hasSimd = (): boolean =>
  typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
