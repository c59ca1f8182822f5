// "Export all" and "Import": everything that the user has made, to one file and back.

import * as v from 'valibot';
import { FormatError, PetriError } from '../core/errors.ts';
import { joinBySeed, type Haul } from '../search/haul.ts';
import { addHaul, listHauls } from './guide-store.ts';
import { decodeHaul, encodeHaul } from './haul-format.ts';
import { checkKeptRule, encodeKeptRule, keepRule, listRules } from './kept-rules.ts';
import { addStamps, listStamps } from './own-stamps.ts';
import {
  noPlayerProgress,
  progressReaders,
  progressSections,
  type PlayerProgress,
} from './progress-sections.ts';
import { decodeTable, prepareToDecode } from './rule-decoder.ts';
import type { SavedWorlds } from './saved-worlds.ts';
import { decodeStamp, encodeStamp } from './stamp-format.ts';
import { encodeContents, type PortableWorld } from './world-format.ts';
import { decodeContents } from './world-reader.ts';
import { WORLD_LABEL } from './world-schema.ts';
import { readWorldsFile, writeWorldsFile, type SectionReader } from './worlds-file.ts';

export interface Tally {
  readonly worlds: number;
  readonly stamps: number;
  readonly rules: number;
  readonly guides: number;
}

export interface Exported {
  readonly file: Blob;
  readonly unreadable: Tally;
}

export interface Imported {
  readonly added: Tally;
  /** How many were here already. */
  readonly known: number;
  /** A phrase for each part of the file that did not come in whole. */
  readonly problems: readonly string[];
  /** For the page to merge with its own. It is not in the counts. */
  readonly progress: PlayerProgress;
}

/**
 * @param worlds fetch one world each, so that no two are held at once.
 * @param unsavedHauls are the finds that storage would not take.
 */
export async function exportAll(
  worlds: readonly (() => Promise<PortableWorld>)[],
  unsavedHauls: readonly Haul[] = [],
  progress = noPlayerProgress(),
): Promise<Exported> {
  const { stamps, problems: problems } = await listStamps();
  const kept = await listRules();
  const found = await listHauls();
  const unreadable = {
    worlds: 0,
    stamps: problems.length,
    rules: kept.unreadable,
    guides: found.unreadable,
  };
  async function* readableWorlds(): AsyncGenerator<PortableWorld> {
    for (const fetchWorld of worlds) {
      try {
        const saved = await fetchWorld();
        await prepareToDecode(saved);
        yield checkedWorld(saved).world;
      } catch (error) {
        if (!(error instanceof PetriError || error instanceof DOMException)) throw error;
        unreadable.worlds++;
      }
    }
  }
  const oldestFirst = stamps.map(({ pattern }) => encodeStamp(pattern)).reverse();
  const file = await writeWorldsFile({
    worlds: readableWorlds(),
    stamps: oldestFirst,
    rules: kept.rules,
    guides: joinBySeed([...found.hauls, ...unsavedHauls]).map(encodeHaul),
    ...progressSections(progress),
  });
  return { file, unreadable };
}

export async function importAll(savedWorlds: SavedWorlds, file: Blob): Promise<Imported> {
  const added = { worlds: 0, stamps: 0, rules: 0, guides: 0 };
  let known = 0;
  const count = (kind: keyof Tally, isNew: boolean): undefined =>
    void (isNew ? added[kind]++ : known++);
  const worlds: SectionReader = {
    noun: 'world',
    async take(entry) {
      await prepareToDecode(entry);
      const { world, pastLost } = checkedWorld(entry);
      count('worlds', await savedWorlds.add(world));
      return pastLost ? 'has lost its past: its timeline is damaged' : undefined;
    },
  };
  const stamps: SectionReader = {
    noun: 'stamp',
    async take(entry) {
      await prepareToDecode(entry);
      const stamp = encodeStamp(decodeStamp(entry));
      return count('stamps', (await addStamps([stamp])) > 0);
    },
  };
  const rules: SectionReader = {
    noun: 'rule',
    async take(entry) {
      await prepareToDecode(entry);
      const { source, keptAt } = checkKeptRule(entry);
      return count('rules', await keepRule(encodeKeptRule(decodeTable(source), keptAt)));
    },
  };
  // A rule's guide may come in several hauls, and counts once.
  const hasGrown = new Map<string, boolean>();
  const guides: SectionReader = {
    noun: 'field guide',
    async take(entry) {
      const haul = decodeHaul(entry);
      const { rule } = haul.tally;
      const isNew = await addHaul(haul);
      return void hasGrown.set(rule, isNew || Boolean(hasGrown.get(rule)));
    },
  };
  const progress = noPlayerProgress();
  const sections = new Map(
    Object.entries({ worlds, stamps, rules, guides, ...progressReaders(progress) }),
  );
  const problems = await readWorldsFile(file, sections);
  for (const isNew of hasGrown.values()) count('guides', isNew);
  return { added, known, problems, progress };
}

/** A world in the present version, with nothing but its own fields. Trusts nothing. */
export function checkedWorld(entry: unknown): { world: PortableWorld; pastLost?: boolean } {
  const saved = (entry ?? {}) as PortableWorld;
  const { id, savedAt, title, view } = saved;
  const { pastLost, ...contents } = decodeContents(saved);
  if (!v.is(WORLD_LABEL, entry)) throw new FormatError('parts of it are missing');
  const world = { id, savedAt, title: title ?? undefined, view, ...encodeContents(contents) };
  return { world, pastLost };
}
