export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileStem(name = ''): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['pattern'];
  return words.join('-').slice(0, 60);
}
