import type { WritableFormat } from '../../../formats/write.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { download, fileStem } from '../../shared/download.ts';
import { warnIfTooLarge } from './size-warning.ts';

export const FILE_FORMATS: Record<WritableFormat, { label: string; ending: string; use: string }> =
  {
    rle: { label: 'RLE', ending: 'rle', use: 'Every Life program reads it' },
    macrocell: { label: 'Macrocell', ending: 'mc', use: 'For huge, repetitive patterns' },
    cells: { label: 'Plaintext', ending: 'cells', use: 'A picture in dots and letters' },
    life106: { label: 'Life 1.06', ending: 'lif', use: 'A list of coordinates' },
  };

/** A file that takes longer to write gets a notice meanwhile. */
const QUICK_MS = 300;

export function saveFile(app: PageContext, format: WritableFormat): Promise<boolean> {
  const { label, ending } = FILE_FORMATS[format];
  app.sheet.close();
  return app.notices.attempt(`Could not save as ${label}`, async () => {
    const name = `${fileStem(app.board.status.value?.name)}.${ending}`;
    const writing = app.board.bridge.call('writeFile', format);
    const isQuick = await Promise.race([writing, new Promise((end) => setTimeout(end, QUICK_MS))]);
    if (!isQuick) await app.notices.during(`Writing ${name}…`, writing);
    const { file, whyTooLarge } = await writing;
    download(file, name);
    warnIfTooLarge(app, whyTooLarge);
    if (format !== 'rle') await mentionOmissions(app, format);
  });
}

async function mentionOmissions(app: PageContext, format: WritableFormat): Promise<void> {
  const { listParts, omissionsOf } = await import('../../../formats/omissions.ts');
  const status = app.board.status.value!;
  const facts = {
    ...status,
    ...(await app.board.bridge.call('describe')),
    rule: app.board.rule.value!,
  };
  const omissions = omissionsOf(facts, format);
  if (omissions.length === 0) return;
  app.notices.tell(`${FILE_FORMATS[format].label} leaves out ${listParts(omissions)}.`, {
    label: 'Save as RLE',
    run: () => void saveFile(app, 'rle'),
  });
}
