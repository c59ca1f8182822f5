// The rule files that the user has given, by which a name in a pattern is understood. A world does
// not depend on them: it has its own copy of its rule.

import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { FormatError } from '../core/errors.ts';
import type { Rule } from '../core/rules/rule.ts';
import { isNewerThan, type Infer } from '../core/schema.ts';
import type { RuleFile } from '../formats/format.ts';
import { namedIn } from '../formats/rule-file/find-rule-file.ts';

const RULE_VERSION = 1;

const SAVED_RULE = v.object({
  version: v.literal(RULE_VERSION),
  name: v.string(),
  /** A whole `.rule` file. */
  source: v.string(),
  /** In milliseconds since 1970. Of several with one name, the latest is the one that it means. */
  keptAt: v.pipe(v.number(), v.finite()),
});
export type SavedRule = Infer<typeof SAVED_RULE>;

interface RuleTables extends DBSchema {
  rules: { key: number; value: SavedRule };
}

export function encodeKeptRule({ notation, source }: Rule, keptAt = Date.now()): SavedRule {
  return { version: RULE_VERSION, name: notation, source, keptAt };
}

/** Trusts nothing: it may come from a later version, or from a failing disk. */
export function checkKeptRule(saved: unknown): SavedRule {
  if (isNewerThan(RULE_VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  if (!v.is(SAVED_RULE, saved)) throw new FormatError('parts of it are missing');
  return saved;
}

/** The latest first. One that cannot be read is left as it is, and counted. */
export function listRules(): Promise<{ rules: SavedRule[]; unreadable: number }> {
  return withDatabase(async (database) => {
    const all = await database.getAll('rules');
    const rules = all.filter((saved) => v.is(SAVED_RULE, saved)).reverse();
    rules.sort((a, b) => b.keptAt - a.keptAt);
    return { rules, unreadable: all.length - rules.length };
  });
}

/** Where storage is refused none is kept, and the rule is asked for. */
export async function keptRuleFile(name: string): Promise<RuleFile | undefined> {
  const { rules } = await listRules().catch(() => ({ rules: [] }));
  const saved = namedIn(rules, name);
  return saved && { name: saved.name, text: saved.source };
}

/** Says whether it is new. The very same rule is kept once, with the later of its dates. */
export function keepRule(saved: SavedRule): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('rules', 'readwrite');
    const [ids, all] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const index = all.findIndex((each) => each?.source === saved.source);
    const keptAt = Math.max(saved.keptAt, all[index]?.keptAt ?? 0);
    await Promise.all([store.put({ ...saved, keptAt }, ids[index]), done]);
    return index < 0;
  });
}

export function removeRule({ source }: SavedRule): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('rules', 'readwrite');
    for await (const cursor of store) if (cursor.value?.source === source) await cursor.delete();
    await done;
  });
}

async function withDatabase<T>(
  task: (database: IDBPDatabase<RuleTables>) => Promise<T>,
): Promise<T> {
  const database = await openDB<RuleTables>('petri-rules', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('rules', { autoIncrement: true }),
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}
