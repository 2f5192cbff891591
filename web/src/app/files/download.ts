/** Hands the user a file. */
export function download(
  name: string,
  contents: BlobPart,
  type = "application/octet-stream",
): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A browser may ask where to save it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
