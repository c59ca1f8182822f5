// A save costs as much as the world is large, and the worker that makes it dies with the page. So
// the page notes each edit in localStorage, which it can write before anything else happens:
//
//     sent           the command, in case the worker is too busy to come to it
//     carried out    what it did to the timeline, which needs neither undo nor a clock to replay
//     saved          nothing

import type { WorkerEvents } from '../../../rpc/worker-bridge.ts';
import {
  encodeCheckpoint,
  encodeEntry,
  type JournalEntry,
} from '../../../storage/journal-format.ts';
import type { Checkpoint } from '../../../storage/journal-schema.ts';
import { savedThrough } from '../../../storage/revision.ts';
import type { AppEvents, TimelineChange } from '../../../worker/protocol.ts';
import { isStep, type Command } from '../../../world/commands.ts';
import type { WorldStatus } from '../../../world/world.ts';
import { forget, keysIn, recall, remember } from '../../shared/web-storage.ts';

const KEY_PREFIX = 'petri.journal.';
const MOST_CHARACTERS = 500_000;

/** The number of the entry that takes over an earlier page's edits. Commands count from 1. */
const RESTORED = 0;

/** The rest mean nothing without the undo history, or make nothing that could be lost. */
const REPLAYABLE: readonly Command['type'][] = [
  'toggle',
  'stroke',
  'endStroke',
  'cancelStroke',
  'place',
  'random',
  'reshape',
  'step',
  'stepBack',
];

interface Notes {
  checkpoint: Checkpoint;
  /** Encoded, by their command's number. */
  readonly entries: Map<number, string>;
}

/** The journals that have not been saved, this page's and any other's, by their keys. */
export function journalsLeft(): Record<string, string> {
  const keys = keysIn('localStorage').filter((key) => key.startsWith(KEY_PREFIX));
  return Object.fromEntries(keys.map((key) => [key, recall('localStorage', key)!]));
}

/** Keeps the edits that no save holds yet, for each world that this page has had open. */
export class JournalWriter {
  private readonly byWriter = new Map<string, Notes>();
  private open?: Notes;
  private status?: WorldStatus;
  private sent = 0;
  private midStroke = false;
  /** The last step. Its entry says where the world is going, so it replaces that of the one before. */
  private step?: { notes: Notes; number: number };
  private readonly awaited = new Map<number, { notes: Notes; command: Command }>();

  listenTo(bridge: WorkerEvents<AppEvents>): void {
    bridge.on('status', (status) => (this.status = status));
    bridge.on('sent', ({ name, parameters: [command] }) => {
      if (name === 'apply') this.commandSent(command as Command);
    });
    bridge.on('carriedOut', ({ number, outcome }) => this.carriedOut(number, outcome));
    bridge.on('restored', ({ key, checkpoint, amendment }) => {
      // First, as there may not be room for both.
      forget('localStorage', key);
      note(this.notesOf(checkpoint), { number: RESTORED, amendment });
    });
    bridge.on('checkpoint', ({ open, ...checkpoint }) => this.reach(checkpoint, open));
    bridge.on('crash', () => this.crashed());
  }

  private commandSent(command: Command): void {
    const { open: notes, status, midStroke } = this;
    const number = ++this.sent;
    if (command.type !== 'speed') this.midStroke = command.type === 'stroke';
    if (!notes || status?.storedOn !== 'device' || !REPLAYABLE.includes(command.type)) return;
    this.awaited.set(number, { notes, command });
    note(notes, { number, command, generation: status.generation, midStroke });
  }

  private carriedOut(number: number, outcome: TimelineChange): void {
    const { notes, command } = this.awaited.get(number) ?? {};
    this.awaited.delete(number);
    // Its seed makes the same soup again.
    if (outcome === 'too large' && command?.type === 'random' && notes === this.open) return;
    if (outcome) {
      // A step's entry keeps its command, as its amendment could be taken for an undo's.
      const step = isStep(command) ? command : undefined;
      if (step) {
        this.dropStep();
        this.step = { notes: this.open!, number };
      }
      const amendment = outcome === 'too large' ? undefined : outcome;
      note(this.open!, { number, amendment, command: step });
    }
    // Another world may have been opened since the command was sent.
    if (notes && (!outcome || notes !== this.open)) drop(notes, number);
  }

  private dropStep(): void {
    if (this.step) drop(this.step.notes, this.step.number);
    this.step = undefined;
  }

  private reach(checkpoint: Checkpoint, open: boolean): void {
    const { writer, revision } = checkpoint;
    const notes = this.notesOf(checkpoint);
    const through = savedThrough(writer, revision) ?? -Infinity;
    for (const number of notes.entries.keys()) if (number <= through) notes.entries.delete(number);
    store(notes);
    if (open) this.open = notes;
    else if (notes.entries.size === 0) this.byWriter.delete(writer);
  }

  private notesOf(checkpoint: Checkpoint): Notes {
    const notes = this.byWriter.get(checkpoint.writer) ?? { checkpoint, entries: new Map() };
    this.byWriter.set(checkpoint.writer, notes);
    return Object.assign(notes, { checkpoint });
  }

  /** A command that was under way may be what killed the worker, and would kill the next. */
  private crashed(): void {
    for (const [number, { notes }] of this.awaited) drop(notes, number);
    this.dropStep();
    this.awaited.clear();
    this.byWriter.clear();
    [this.open, this.sent] = [undefined, 0];
  }
}

function note(notes: Notes, entry: JournalEntry): void {
  notes.entries.set(entry.number, encodeEntry(entry));
  store(notes);
}

function drop(notes: Notes, number: number): void {
  if (notes.entries.delete(number)) store(notes);
}

/** Entries that there is no room for wait for the save. */
function store({ checkpoint, entries }: Notes): void {
  const head = entries.size > 0 ? encodeCheckpoint(checkpoint) : '';
  let room = MOST_CHARACTERS - head.length;
  const texts = [...entries]
    .sort(([one], [other]) => one - other)
    .map(([, text]) => text)
    .filter((text) => (room -= text.length) >= 0);
  const key = KEY_PREFIX + checkpoint.writer;
  if (texts.length > 0) remember('localStorage', key, [head, ...texts].join('\n'));
  else forget('localStorage', key);
}
