/** The most multiply-adds that plain 128-bit WebAssembly gets from this core: a loop of nothing else. */

const [GET, SET, TEE, I32, V128, END] = [0x20, 0x21, 0x22, 0x7f, 0x7b, 0x0b];
const [MULTIPLY, ADD] = [0xe6, 0xe4].map((code) => [0xfd, code, 0x01]);
/** Of each kind: enough to hide the time that one operation takes. Local 0 counts the turns. */
const CHAINS = 7;
const OPERAND = 2 * CHAINS + 1;
const TURNS = 500_000;

const sized = (bytes: number[]) => [0x80 | (bytes.length & 0x7f), bytes.length >> 7, ...bytes];
const section = (id: number, bytes: number[]) => [id, ...sized([1, ...bytes])];

function assemble(): Uint8Array<ArrayBuffer> {
  const locals = Array.from({ length: 2 * CHAINS }, (_, i) => i + 1);
  const fromTurns = (local: number) => [GET, 0, 0x41, local, 0x6a, 0xb2, 0xfd, 0x13, SET, local];
  const chain = (local: number) => [
    GET,
    local,
    GET,
    OPERAND,
    ...(local % 2 ? MULTIPLY : ADD),
    SET,
    local,
  ];
  const one = [GET, 0, GET, 0, 0x6d, 0xb2, 0xfd, 0x13, SET, OPERAND]; // which the compiler cannot see
  const repeat = [GET, 0, 0x41, 1, 0x6b, TEE, 0, 0x0d, 0];
  const firstLaneOfSum = [
    GET,
    OPERAND,
    ...locals.flatMap((each) => [GET, each, ...ADD]),
    0xfd,
    0x1f,
    0,
  ];
  const loop = [0x03, 0x40, ...locals.flatMap(chain), ...repeat, END];
  const body = [
    1,
    OPERAND,
    V128,
    ...locals.flatMap(fromTurns),
    ...one,
    ...loop,
    ...firstLaneOfSum,
    END,
  ];
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [0x60, 1, I32, 1, 0x7d]), // the type (i32) → f32
    ...section(3, [0]),
    ...section(7, [1, 0x66, 0, 0]), // exported as "f"
    ...section(10, sized(body)),
  ]);
}

const spin = new WebAssembly.Instance(new WebAssembly.Module(assemble())).exports.f as (
  turns: number,
) => number;

export function peakMultiplyAddsPerMillisecond(): number {
  const calls = 20;
  const start = performance.now();
  for (let call = 0; call < calls; call++) spin(TURNS);
  return (calls * TURNS * CHAINS * 4) / (performance.now() - start);
}
