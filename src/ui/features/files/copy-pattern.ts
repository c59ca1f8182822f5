import { copyText } from '../../shared/clipboard.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { warnIfTooLarge } from './size-warning.ts';

/** It is in the first frame, since Safari allows a copy only during the tap itself. */
export function copyPattern(app: PageContext): Promise<boolean> {
  app.sheet.close();
  return app.notices.attempt('Could not copy', async () => {
    const text = app.board.bridge.call('write', 'rle');
    await copyText(text);
    app.notices.tell('Copied as RLE.');
    await warnIfTooLarge(app, await text, 'rle');
  });
}
