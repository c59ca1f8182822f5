import { copyText } from '../../shared/clipboard.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { warnIfTooLarge } from './size-warning.ts';

/**
 * It is in the first frame, since Safari allows a copy only during the tap itself.
 *
 * @param asPost wraps the RLE for a forum.
 */
export function copyPattern(app: PageContext, asPost?: (rle: string) => string): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt('Could not copy', async () => {
    const written = app.board.bridge.call('writeFile', 'rle');
    const text = written.then(({ file }) => file.text());
    // A large world takes seconds, and until then a paste gives whatever was copied before.
    await app.notices.during('Copying…', copyText(asPost ? text.then(asPost) : text));
    app.notices.tell(asPost ? 'Copied for a forum.' : 'Copied as RLE.');
    warnIfTooLarge(app, (await written).whyTooLarge);
  });
}
