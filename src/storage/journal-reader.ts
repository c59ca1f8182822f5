import { unpackTree } from '../core/cells/packed-cells.ts';
import { unflattenTopology, type FlatTopology } from '../core/geometry/flat-topology.ts';
import { decodeRule } from '../core/rules/rule-source.ts';
import type { Command } from '../world/commands.ts';
import type { JournalStep } from '../world/journal.ts';
import { JOURNAL_VERSION, type Checkpoint, type JournalEntry } from './journal-format.ts';
import { savedThrough, type StoredRevision } from './revision.ts';
import { decodeAmendment } from './timeline-format.ts';
import { fromTreeJson } from './tree-json.ts';

export interface Journal extends Checkpoint {
  readonly entries: readonly JournalEntry[];
}

/** Gives nothing for one that a later version wrote. */
export function decodeJournal(text: string): Journal | undefined {
  const [head, ...lines] = text.trim().split('\n');
  const { version, ...checkpoint } = JSON.parse(head!) as Checkpoint & { version: number };
  if (version > JOURNAL_VERSION) return undefined;
  return { ...checkpoint, entries: lines.map((line) => fromTreeJson(line)) };
}

/** What the save of this revision lacks, as far as the first gap. */
export function stepsSince(saved: StoredRevision | undefined, journal: Journal): JournalStep[] {
  const through = savedThrough(journal.writer, saved) ?? 0;
  const steps: JournalStep[] = [];
  for (const { number, amendment, command, generation = 0n, midStroke } of journal.entries) {
    if (number <= through) continue;
    if (amendment) steps.push({ amendment: decodeAmendment(amendment) });
    else if (command) steps.push({ command: unflattened(command), generation, midStroke });
    else break;
  }
  return steps;
}

function unflattened(command: Command): Command {
  const { rule, topology, cells } = command as {
    rule?: string;
    topology?: FlatTopology;
    cells?: { x: bigint; y: bigint; tree: Uint32Array };
  };
  if (command.type === 'reshape') {
    return {
      ...command,
      rule: rule ? decodeRule(rule) : undefined,
      topology: topology && unflattenTopology(topology),
    };
  }
  if (command.type !== 'place') return command;
  return { ...command, cells: { ...unpackTree(cells!.tree), x: cells!.x, y: cells!.y } };
}
