import { contentsOf } from "../../engine/gunzip";
import { Problem } from "../../i18n/problems/drawings";
import { IMAGE_FILE_MEGABYTES } from "./recognise";

/** A file of pixels or strokes as text, gzipped or not. */
export async function textOf(file: File): Promise<string> {
  const { name } = file;
  const limit = IMAGE_FILE_MEGABYTES * 2 ** 20;
  const tooLarge = new Problem("file-too-large", { name, limit: IMAGE_FILE_MEGABYTES });
  if (file.size > limit) throw tooLarge;
  const bytes = await contentsOf(file, limit + 1);
  if (!bytes) throw new Problem("idx-bad-gzip", { name });
  if (bytes.length > limit) throw tooLarge;
  return (await import("../text")).decodeText(bytes).text;
}
