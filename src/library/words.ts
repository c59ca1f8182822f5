/** A name without its case, accents, spaces and punctuation. */
export function keyOf(name: string): string {
  return wordsOf(name).join('');
}

export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s,_-]/gu, '')
    .split(/[\s,_-]+/)
    .filter(Boolean);
}
