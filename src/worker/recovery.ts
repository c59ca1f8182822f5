import type { View } from '../camera/view.ts';
import { PetriError } from '../core/errors.ts';
import { decodeJournal, stepsSince, type Journal } from '../storage/journal-reader.ts';
import { newId, sameRevision, savedThrough } from '../storage/revision.ts';
import { prepareToDecode } from '../storage/rule-decoder.ts';
import { decodePattern } from '../storage/world-reader.ts';
import type { SavedAmendment } from '../storage/world-schema.ts';
import { nameOfCopy, type LoadedWorld } from '../storage/world-store.ts';
import { isStep } from '../world/commands.ts';
import { catchUp } from '../world/journal.ts';
import { rulesOfChange, rulesOfPast } from '../world/rules-used.ts';
import type { OpenWorld } from './open-world.ts';
import { causeOf, COPIED_PROBLEM } from './problems.ts';
import type { AppEmit } from './protocol.ts';
import type { WorldSession } from './world-session.ts';

interface Recovered {
  readonly open: OpenWorld;
  readonly view?: View;
  /** All that its save lacks, if it is no copy and a journal can hold that much. */
  readonly amendment?: SavedAmendment;
}

/**
 * Saves what the journals of pages that are gone still hold. If the world `wanted` is among
 * them, it becomes the session's current one. Any that cannot be saved wait in the session.
 *
 * @returns the keys of those that are done with, and that world.
 */
export async function recover(
  session: WorldSession,
  journals: Record<string, string>,
  wanted: string | undefined,
  emit: AppEmit,
): Promise<{ spent: string[]; own?: Recovered }> {
  const spent: string[] = [];
  let own: Recovered | undefined;
  for (const [key, text] of Object.entries(journals)) {
    try {
      const journal = decodeJournal(text);
      if (!journal) continue;
      const recovered = await caughtUp(session, journal, emit);
      if (recovered && journal.id === (wanted ?? journal.id)) own = recovered;
      if (!recovered || (await recovered.open.autosave.flush())) {
        spent.push(key);
        continue;
      }
      const { open, amendment } = recovered;
      session.unsaved.add(open);
      // The next edits build on these, so one journal must hold them all.
      if (amendment) emit('restored', { key, checkpoint: open.checkpoint, amendment });
    } catch (error) {
      // Storage may work another time. Whatever else is wrong, it must not keep Petri from starting.
      if (error instanceof DOMException) continue;
      emit('problem', `The last edits to a world could not be restored: ${causeOf(error)}.`);
      spent.push(key);
    }
  }
  if (own) session.makeCurrent(own.open);
  return { spent, own };
}

/** Gives nothing if the save lacks nothing. */
async function caughtUp(
  session: WorldSession,
  journal: Journal,
  emit: AppEmit,
): Promise<Recovered | undefined> {
  await prepareToDecode(journal);
  const saved = await startOf(session, journal);
  const { revision } = saved.ref;
  const steps = stepsSince(revision, journal);
  if (steps.length === 0) return undefined;
  await session.enginesFor(
    steps.flatMap((step) =>
      'amendment' in step ? rulesOfPast(step.amendment) : rulesOfChange(step.command),
    ),
  );
  const ours =
    sameRevision(revision, journal.revision) ||
    savedThrough(journal.writer, revision) !== undefined;
  // Steps alone are not worth another world in My worlds.
  if (!(ours && revision) && journal.entries.every(({ command }) => isStep(command))) return;
  const asCopy = { ref: { id: newId() }, title: nameOfCopy(saved.title ?? saved.pattern.name) };
  const open = await session.create(ours ? saved : { ...saved, ...asCopy });
  const change = open.outcomeOf(() => catchUp(open.world, steps)) ?? open.position();
  if (!ours) emit('problem', COPIED_PROBLEM);
  const amendment = ours && change !== 'too large' ? change : undefined;
  return { open, view: saved.view, amendment };
}

/** The save that a journal goes on from, or what stands in for a first save that never came. */
async function startOf({ store }: WorldSession, journal: Journal): Promise<LoadedWorld> {
  const { id, revision, opening } = journal;
  if (revision || (await store.ids()).includes(id)) return store.load(id);
  if (!opening) throw new PetriError('Petri was closed before its first save');
  return { ref: { id }, pattern: decodePattern(opening) };
}
