/** An RLE in the tags that conwaylife.com, like most forums, shows as it is and offers to run. */
export function asForumPost(rle: string): string {
  // A tag in a comment would end the block early.
  return `[code]\n${rle.trimEnd().replace(/\[(\/?code)\b/gi, '[ $1')}\n[/code]\n`;
}
