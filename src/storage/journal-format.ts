// What the user has done to a world since its last save: see docs/stored-formats.md.
// The page writes it, so this file holds no more than writing needs.

import { packTree } from '../core/cells/packed-cells.ts';
import { flattenTopology } from '../core/geometry/flat-topology.ts';
import type { Command } from '../world/commands.ts';
import type { Checkpoint, SavedCommand, SavedEntry } from './journal-schema.ts';
import { toTreeJson } from './tree-json.ts';

export const JOURNAL_VERSION = 1;

export type JournalEntry = Omit<SavedEntry, 'command'> & { readonly command?: Command };

export function encodeEntry(entry: JournalEntry): string {
  return toTreeJson({ ...entry, command: entry.command && flattened(entry.command) });
}

export function encodeCheckpoint(checkpoint: Checkpoint): string {
  return toTreeJson({ version: JOURNAL_VERSION, ...checkpoint });
}

function flattened(command: Command): SavedCommand {
  if (command.type === 'reshape') {
    const { rule, topology } = command;
    return { ...command, rule: rule?.source, topology: topology && flattenTopology(topology) };
  }
  if (command.type !== 'place') return command;
  const { x, y } = command.cells;
  return { ...command, cells: { x, y, tree: packTree(command.cells) } };
}
