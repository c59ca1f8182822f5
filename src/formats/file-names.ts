// What the files of a zip or a folder are, by their names.

/** With the mark by which LifeWiki tells its two versions of `.lif` apart. */
const PATTERN_ENDING = /(?:_10[56](?=\.lif))?\.(?:rle|mc|life?|l|cells|mcl)(?:\.gz)?$/i;

export function isPatternFile(path: string): boolean {
  return PATTERN_ENDING.test(path);
}

export function withoutEnding(path: string): string {
  return path.replace(PATTERN_ENDING, '');
}

/** A hidden file or folder, such as those that macOS adds. */
export function isLitter(path: string): boolean {
  return /(?:^|\/)(?:\.[^./]|__MACOSX(?:\/|$))/.test(path);
}
