import type { Imported, Tally } from '../../../storage/backup.ts';
import type { BoardContext, PageContext } from '../../shared/contexts.ts';
import { isAnyUnsaved } from '../puzzle/saved-puzzles.ts';
import { addPlayerProgress, type ProgressTally } from './player-progress.ts';

const MOST_ERRORS_NAMED = 3;

type Counts = Tally & Partial<ProgressTally>;
type Outcome = Pick<Imported, 'known' | 'problems'> & { readonly added: Counts };

/** Adds what is in a file of worlds to My worlds, from outside that sheet, and says how it went. */
export function importWorlds(app: PageContext, file: File): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt(`Could not import ${file.name}`, async () => {
    const imported = importFile(app, file);
    await app.notices.during(`Importing ${file.name}…`, imported);
    const show = { label: 'My worlds', run: () => app.sheet.open('myWorlds') };
    app.notices.tell(formatImported(await imported), show);
    const problems = formatImportErrors(await imported);
    if (problems) app.notices.warn(problems);
  });
}

/** The worker takes in what it stores, and the page the player's progress. */
export async function importFile(app: BoardContext, file: File): Promise<Outcome> {
  const { added, known, problems, progress } = await app.board.bridge.call('importWorlds', file);
  const merged = addPlayerProgress(app, progress);
  const unsaved = merged.added.puzzles > 0 && isAnyUnsaved();
  return {
    added: { ...added, ...merged.added },
    known: known + merged.known,
    problems: unsaved
      ? [...problems, 'puzzles last only until you leave: storage is full']
      : problems,
  };
}

export function formatImported({ added, known }: Outcome): string {
  const rest = known ? `; you had ${known} already` : '';
  return `Imported ${formatTally(added) || 'nothing'}${rest}.`;
}

/** Empty if there were none. */
export function formatImportErrors({ problems }: Outcome): string {
  if (problems.length === 0) return '';
  const more = problems.length - MOST_ERRORS_NAMED;
  const named = problems.slice(0, MOST_ERRORS_NAMED).join('; ');
  return `Not all came in: ${named}${more > 0 ? `; and ${more} more` : ''}.`;
}

/** As "2 worlds and 1 stamp"; empty if there are none. */
export function formatTally({
  worlds,
  stamps,
  rules,
  guides,
  lessons = 0,
  puzzles = 0,
}: Counts): string {
  const parts = Object.entries({
    world: worlds,
    stamp: stamps,
    rule: rules,
    'field guide': guides,
    lesson: lessons,
    puzzle: puzzles,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
  return new Intl.ListFormat('en-GB').format(parts);
}
