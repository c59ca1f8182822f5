// Reads the pattern files of a collection, each with the rule file that it needs.

import { gzipSync, strToU8 } from 'fflate';
import { FormatError, placedMessage } from '../core/errors.ts';
import { createPattern } from '../core/pattern.ts';
import { LIFE } from '../core/rules/life.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { contentsOf, loadTable } from '../formats/contents.ts';
import { decodeText, isZip } from '../formats/decode.ts';
import { patternsOf } from '../formats/excerpts.ts';
import { missingRuleOf } from '../formats/file-rule.ts';
import type { Excerpt, FormatName, RuleFile } from '../formats/format.ts';
import { readExcerpt } from '../formats/readers.ts';
import { writeRle } from '../formats/rle-writer.ts';
import {
  definesRule,
  findRuleFile,
  namedIn,
  ruleNameOfFile,
} from '../formats/rule-file/find-rule-file.ts';
import { keyOf } from '../library/words.ts';
import { cardOf, type Card } from './card.ts';
import { isFaultOfFile, type CollectionFile } from './files.ts';
import { miniatureOf } from './miniature.ts';

/** A pattern, ready to be stored. */
export interface Found {
  readonly card: Card;
  readonly format: FormatName;
  /** Its part of the file, gzipped. */
  readonly packed: Uint8Array<ArrayBuffer>;
  /** The whole `.rule` file that it needs. */
  readonly ruleSource?: string;
  /** As RLE, if the pattern is too large for a preview. */
  readonly miniature?: string;
}

interface Unreadable {
  readonly path: string;
  readonly cause: string;
  /** The rule file for want of which it was refused. */
  readonly needs?: string;
}

export interface Harvest {
  readonly found: Found[];
  readonly unreadable: Unreadable[];
  /** How many files only repeated another in a second format. */
  repeats: number;
}

/** Of one file. A search program's log may hold a hundred thousand. */
const MOST_PATTERNS = 1000;

/** Neighbouring files tend to share a rule, and a table may take many megabytes. */
const MOST_TABLES_HELD = 8;

export class CollectionReader {
  private readonly tables = new Map<string, Promise<TableRule>>();

  /** @param lookUp finds a rule file that did not come with the collection. */
  constructor(
    private readonly rules: readonly CollectionFile[],
    private readonly lookUp: (name: string) => Promise<RuleFile | undefined>,
  ) {}

  /** @param group is files whose names differ only in their endings. */
  async read(group: readonly CollectionFile[], harvest: Harvest): Promise<void> {
    const cards: Card[] = [];
    for (const file of group) {
      const { path } = file;
      const faults: Error[] = [];
      const noteFault = (error: unknown): undefined => {
        if (!isFaultOfFile(error)) throw error;
        faults.push(error);
      };
      const excerpts = (await excerptsOf(file).catch(noteFault)) ?? [];
      for (const excerpt of excerpts.slice(0, MOST_PATTERNS)) {
        const earlier = excerpts.length === 1 ? cards : [];
        const found = await this.readOne(excerpt, path, earlier).catch(noteFault);
        if (found === 'repeat') harvest.repeats++;
        else if (found) {
          harvest.found.push(found);
          cards.push(found.card);
        }
      }
      if (excerpts.length > MOST_PATTERNS) {
        faults.push(new FormatError(`only its first ${MOST_PATTERNS} patterns were taken`));
      }
      if (faults[0]) harvest.unreadable.push(unreadable(path, faults[0]));
    }
  }

  private async readOne(
    excerpt: Excerpt,
    path: string,
    earlier: readonly Card[],
  ): Promise<Found | 'repeat'> {
    const ruleFile = await findRuleFile(excerpt, (name) => this.ruleFileNear(path, name));
    const table = ruleFile && (await this.tableOf(ruleFile));
    const { pattern } = readExcerpt({ ...excerpt, table });
    if (!pattern.cells.root) throw new FormatError('it has no live cells');
    const card = cardOf(pattern, path);
    // The second format may have another phase or orientation, or have lost the rule.
    const isSame = ({ name, population, rule }: Card): boolean =>
      (rule === card.rule || card.rule === LIFE.notation) &&
      (population === card.population || (!!pattern.name && keyOf(name) === keyOf(card.name)));
    if (earlier.some(isSame)) return 'repeat';

    const cells = miniatureOf(pattern.cells);
    const miniature = cells && writeRle(createPattern({ cells })).join('\n');
    const packed = gzipSync(strToU8(excerpt.text), { level: 3, mtime: 0 });
    return { card, format: excerpt.format, packed, ruleSource: table?.source, miniature };
  }

  /** Of several with that name, the one whose path has most in common with the pattern's. */
  private async ruleFileNear(path: string, name: string): Promise<RuleFile | undefined> {
    const shared = (other: string): number => [...path].findIndex((each, at) => each !== other[at]);
    const named = this.rules
      .map((file) => ({ file, name: ruleNameOfFile(file.path)! }))
      .filter((each) => namedIn([each], name))
      .sort((a, b) => shared(b.file.path) - shared(a.file.path));
    for (const { file, name } of named) {
      const text = decodeText(await file.read());
      if (definesRule(text)) return { name, text, file: file.path };
    }
    return this.lookUp(name);
  }

  private tableOf(ruleFile: RuleFile): Promise<TableRule> {
    const { tables } = this;
    if (!tables.has(ruleFile.text)) tables.set(ruleFile.text, loadTable(ruleFile));
    if (tables.size > MOST_TABLES_HELD) tables.delete(tables.keys().next().value!);
    return tables.get(ruleFile.text)!;
  }
}

async function excerptsOf(file: CollectionFile): Promise<readonly Excerpt[]> {
  const bytes = await file.read();
  if (isZip(bytes)) throw new FormatError('it is a zip archive: unpack it first');
  return patternsOf(await contentsOf(bytes, file.path));
}

function unreadable(path: string, error: Error): Unreadable {
  const cause =
    error instanceof FormatError ? placedMessage(error) : error.message.replace(/\.$/, '');
  const needs = missingRuleOf(error);
  return { path, cause, ...(needs && { needs }) };
}
