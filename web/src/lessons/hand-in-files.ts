/** The texts in whatever files a course site or a mailbox gives a teacher. */

import { Problem } from "../i18n/problems/lesson";
import { decodeText } from "../io/text";
import { openZip } from "../io/zip";

export const HAND_IN_MEGABYTES = 200;
/** A zip of a class, of zips of its students, of Word documents. */
const DEEPEST = 3;
const MEDIA = /\.(png|jpe?g|gif|webp|heic|bmp|mp[34]|mov|bin|np[yz]|safetensors)$/i;

/** Word and Excel keep a paragraph or a cell in pieces, between tags. */
const withoutTags = (xml: string): string =>
  xml.replace(/<\/(w:p|si|c|text:p)>/g, "\n\n").replace(/<[^<>]*>/g, "");

/** A link is plain ASCII, so the encoding's detector, which is slow, is only for what is not UTF-8. */
function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  return /^.?.?.?\0/s.test(text) || text.includes("\ufffd") ? decodeText(bytes).text : text;
}

export async function textsIn(files: readonly File[]): Promise<{ text: string; file: string }[]> {
  const texts: { text: string; file: string }[] = [];
  let room = HAND_IN_MEGABYTES * 2 ** 20;
  function take(size: number): void {
    room -= size;
    if (room < 0) throw new Problem("hand-ins-too-large", { limit: HAND_IN_MEGABYTES });
  }
  async function read(file: File, depth: number): Promise<void> {
    if ((await file.slice(0, 4).text()) !== "PK\x03\x04") {
      const bytes = new Uint8Array(await file.arrayBuffer());
      // Text has no three zeros in a row, even as UTF-16.
      if (bytes.subarray(0, 512).some((byte, i) => byte + bytes[i + 1] + bytes[i + 2] === 0))
        return;
      const text = textOf(bytes);
      texts.push({ text: file.name.endsWith(".xml") ? withoutTags(text) : text, file: file.name });
    } else if (depth < DEEPEST) {
      const members = (await openZip(file, Infinity)).filter(({ name }) => !MEDIA.test(name));
      for (const { size } of members) take(size);
      for (const member of members) {
        await read(new File([await member.read()], `${file.name}/${member.name}`), depth + 1);
      }
    }
  }
  const wanted = files.filter(({ name }) => !MEDIA.test(name));
  for (const { size } of wanted) take(size);
  for (const file of wanted) await read(file, 0);
  return texts;
}
