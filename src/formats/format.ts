import type { Pattern } from '../core/pattern.ts';
import type { TableRule } from '../core/rules/rule.ts';

export const WRITABLE_FORMATS = ['rle', 'cells', 'life106', 'macrocell'] as const;
export type WritableFormat = (typeof WRITABLE_FORMATS)[number];

export type FormatName = WritableFormat | 'life105' | 'dblife' | 'mcell' | 'apgcode' | 'grid';

export const FORMAT_TITLES: Record<FormatName, string> = {
  rle: 'RLE',
  cells: 'plaintext',
  life105: 'Life 1.05',
  life106: 'Life 1.06',
  macrocell: 'Macrocell',
  dblife: "David Bell's format",
  mcell: 'MCell',
  apgcode: 'apgcode',
  grid: 'character grid',
};

/** The usual one comes first. */
const EXTENSIONS: Record<WritableFormat, readonly string[]> = {
  rle: ['.rle'],
  cells: ['.cells'],
  life106: ['.lif', '.life'],
  macrocell: ['.mc'],
};

/** The part of a text that is one pattern. */
export interface Excerpt {
  readonly text: string;
  readonly format: FormatName;
  /** How many lines of the whole text come before it. */
  readonly linesBefore: number;
  /** What had to be assumed to take it out of the text. */
  readonly warning?: string;
  /** Its file, within a zip. */
  readonly entry?: string;
  /** Those that came in the same text or zip. */
  readonly ruleFiles?: readonly RuleFile[];
  /** The rule that it names, once a rule file for it has been found and read. */
  readonly table?: TableRule;
}

/** A rule file that has not been read yet. */
export interface RuleFile {
  readonly name: string;
  readonly text: string;
  /** Absent if it lies within the text that is being read. */
  readonly file?: string;
  readonly linesBefore?: number;
}

/** What a file or a text holds: never nothing. */
export interface Contents {
  readonly excerpts: readonly Excerpt[];
  readonly ruleFiles: readonly RuleFile[];
}

/** Tells of something that was read, but perhaps not as its author meant. */
export type Warn = (warning: string) => void;

/** Takes text as `decodeText` gives it, and throws a `PetriError` if that is broken. */
export type FormatReader = (text: string, warn: Warn, table?: TableRule) => Pattern;

export function isWritable(format: string): format is WritableFormat {
  return WRITABLE_FORMATS.some((writable) => writable === format);
}

/** The format that a file's name suggests, with or without `.gz`. */
export function formatOfFileName(fileName: string): WritableFormat | undefined {
  const name = fileName.toLowerCase().replace(/\.gz$/, '');
  return WRITABLE_FORMATS.find((format) => EXTENSIONS[format].some((end) => name.endsWith(end)));
}

/** A file as it is written. Where the next line is long in coming, it yields nothing meanwhile. */
export type Lines = Generator<string | undefined, void>;

export function listLines(lines: Lines): string[] {
  return [...lines].filter((line) => line !== undefined);
}
