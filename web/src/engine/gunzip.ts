export async function gunzip(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Response(bytes as Uint8Array<ArrayBuffer>).body;
  const unpacked = packed?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
