import * as v from 'valibot';
import { unpackCells } from '../core/cells/packed-tree.ts';
import { FormatError } from '../core/errors.ts';
import { unflattenTopology } from '../core/geometry/flat-topology.ts';
import { isNewerThan } from '../core/schema.ts';
import type { Command } from '../world/commands.ts';
import type { JournalStep } from '../world/journal.ts';
import { JOURNAL_VERSION } from './journal-format.ts';
import {
  CHECKPOINT,
  SAVED_ENTRY,
  type Checkpoint,
  type SavedCommand,
  type SavedEntry,
} from './journal-schema.ts';
import type { StoredRevision } from './revision-schema.ts';
import { savedThrough } from './revision.ts';
import { decodeRule } from './rule-decoder.ts';
import { fromTreeJson } from './tree-json.ts';
import { decodeAmendment } from './world-reader.ts';

export interface Journal extends Checkpoint {
  readonly entries: readonly SavedEntry[];
}

/** Gives nothing for one that a later version wrote. */
export function decodeJournal(text: string): Journal | undefined {
  const [head, ...lines] = text.trim().split('\n');
  const checkpoint = fromTreeJson(head!);
  if (isNewerThan(JOURNAL_VERSION, checkpoint)) return undefined;
  const entries = lines.map(fromTreeJson);
  if (!v.is(CHECKPOINT, checkpoint) || !v.is(v.array(SAVED_ENTRY), entries)) {
    throw new FormatError('its timeline is damaged');
  }
  const { id, writer, revision, opening } = checkpoint;
  return { id, writer, revision, opening, entries };
}

/** What the save of this revision lacks, as far as the first gap. */
export function stepsSince(saved: StoredRevision | undefined, journal: Journal): JournalStep[] {
  const through = savedThrough(journal.writer, saved) ?? -Infinity;
  const steps: JournalStep[] = [];
  for (const { number, amendment, command, generation = 0n, midStroke } of journal.entries) {
    if (number <= through) continue;
    if (amendment) steps.push({ amendment: decodeAmendment(amendment) });
    else if (command) steps.push({ command: unflattened(command), generation, midStroke });
    else break;
  }
  return steps;
}

function unflattened(saved: SavedCommand): Command {
  const { rule, topology, cells } = saved;
  const command = saved as Command;
  if (command.type === 'reshape') {
    return {
      ...command,
      rule: rule ? decodeRule(rule) : undefined,
      topology: topology && unflattenTopology(topology),
    };
  }
  if (command.type !== 'place') return command;
  return { ...command, cells: unpackCells(cells!.tree, cells!) };
}
