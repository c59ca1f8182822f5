import { BLOCK_LEVEL } from '../core/cells/block.ts';
import { MAX_BLOCKS, MAX_FILE_BYTES, MAX_NODES, MEGABYTE } from '../core/limits.ts';
import { grouped } from '../core/phrases.ts';
import type { WritableFormat } from './format.ts';
import { endOfLine } from './lines.ts';

/**
 * Tells why Petri's readers would refuse a file that it writes, if they would. Such a file is still
 * written, as it is sound, and other programs have other limits.
 */
export class ReadLimits {
  private nodes = 0;
  private blocks = 0;

  constructor(private readonly format: WritableFormat) {}

  /** Takes the next whole lines. */
  add(text: string): void {
    if (this.format !== 'macrocell') return;
    const blockPrefix = `${BLOCK_LEVEL} `;
    for (let at = 0; at < text.length; at = endOfLine(text, at) + 1) {
      if (text[at] !== '[' && text[at] !== '#') this.nodes++;
      if (text.startsWith(blockPrefix, at)) this.blocks++;
    }
  }

  whyTooLarge({ size }: Blob): string | undefined {
    const limit = this.limitPassed(size);
    return limit && `it has more than the limit of ${limit}`;
  }

  private limitPassed(bytes: number): string | undefined {
    if (bytes > MAX_FILE_BYTES) return `${MAX_FILE_BYTES / MEGABYTE} MB`;
    if (this.nodes > MAX_NODES) return `${grouped(MAX_NODES)} nodes`;
    if (this.blocks > MAX_BLOCKS) return `${grouped(MAX_BLOCKS)} different blocks of 32×32`;
    return undefined;
  }
}

export function whyTooLargeToRead(text: string, format: WritableFormat): string | undefined {
  const limits = new ReadLimits(format);
  limits.add(text);
  return limits.whyTooLarge(new Blob([text]));
}
