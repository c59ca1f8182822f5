import { BLOCK_LEVEL } from '../core/cells/block.ts';
import { MAX_BLOCKS, MAX_FILE_BYTES, MAX_NODES, MEGABYTE } from '../core/limits.ts';
import { grouped } from '../core/phrases.ts';
import type { WritableFormat } from './format.ts';
import { endOfLine } from './lines.ts';

/** The most bytes of UTF-8 for one unit of a string. */
const BYTES_PER_UNIT = 3;

/**
 * Why Petri's readers would refuse a file that it wrote, if they would. Such a file is still
 * written, as it is sound, and other programs have other limits.
 */
export function whyTooLargeToRead(text: string, format: WritableFormat): string | undefined {
  const limit = limitPassedBy(text, format);
  return limit && `it has more than the limit of ${limit}`;
}

function limitPassedBy(text: string, format: WritableFormat): string | undefined {
  if (text.length * BYTES_PER_UNIT > MAX_FILE_BYTES && new Blob([text]).size > MAX_FILE_BYTES) {
    return `${MAX_FILE_BYTES / MEGABYTE} MB`;
  }
  if (format !== 'macrocell') return undefined;
  const { nodes, blocks } = countNodes(text);
  if (nodes > MAX_NODES) return `${grouped(MAX_NODES)} nodes`;
  if (blocks > MAX_BLOCKS) return `${grouped(MAX_BLOCKS)} different blocks of 32×32`;
  return undefined;
}

function countNodes(macrocell: string): { nodes: number; blocks: number } {
  const blockPrefix = `${BLOCK_LEVEL} `;
  let [nodes, blocks] = [0, 0];
  for (let at = 0; at < macrocell.length; at = endOfLine(macrocell, at) + 1) {
    if (macrocell[at] !== '[' && macrocell[at] !== '#') nodes++;
    if (macrocell.startsWith(blockPrefix, at)) blocks++;
  }
  return { nodes, blocks };
}
