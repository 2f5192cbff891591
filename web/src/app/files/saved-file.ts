import { readFile } from "../../experiment/file";
import { open } from "../state/editing";

export async function openSavedFile(file: File): Promise<void> {
  await open(readFile(new Uint8Array(await file.arrayBuffer())));
}
