import type { Imported, Tally } from '../../../storage/backup.ts';
import type { PageContext } from '../../shared/contexts.ts';

const MOST_ERRORS_NAMED = 3;

/** Adds what is in a file of worlds to My worlds, from outside that sheet, and says how it went. */
export function importWorlds(app: PageContext, file: File): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt(`Could not import ${file.name}`, async () => {
    const imported = app.board.bridge.call('importWorlds', file);
    await app.notices.during(`Importing ${file.name}…`, imported);
    const show = { label: 'My worlds', run: () => app.sheet.open('myWorlds') };
    app.notices.tell(formatImported(await imported), show);
    const problems = formatImportErrors(await imported);
    if (problems) app.notices.warn(problems);
  });
}

export function formatImported({ added, known }: Imported): string {
  const rest = known ? `; you had ${known} already` : '';
  return `Imported ${formatTally(added) || 'nothing'}${rest}.`;
}

/** Empty if there were none. */
export function formatImportErrors({ problems }: Imported): string {
  if (problems.length === 0) return '';
  const more = problems.length - MOST_ERRORS_NAMED;
  const named = problems.slice(0, MOST_ERRORS_NAMED).join('; ');
  return `Not all came in: ${named}${more > 0 ? `; and ${more} more` : ''}.`;
}

/** As "2 worlds and 1 stamp"; empty if there are none. */
export function formatTally({ worlds, stamps, rules, guides }: Tally): string {
  const parts = Object.entries({ world: worlds, stamp: stamps, rule: rules, 'field guide': guides })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
  return new Intl.ListFormat('en-GB').format(parts);
}
