import type { PictureOptions } from '../../../render/picture/options.ts';
import type { AppBoard } from '../../shared/contexts.ts';
import { fileStem } from '../../shared/download.ts';

/** Has the worker make a picture, a slice at a time. Gives nothing once `signal` is aborted. */
export async function makePicture(
  { bridge, status }: AppBoard,
  options: PictureOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<File | undefined> {
  const name = `${fileStem(status.value?.name)}.${options.format}`;
  const drop = (): void => bridge.tell('dropPicture');
  signal.addEventListener('abort', drop);
  try {
    await bridge.call('beginPicture', options);
    while (!signal.aborted) {
      const outcome = await bridge.call('continuePicture');
      if (signal.aborted) break;
      if (outcome instanceof Blob) return new File([outcome], name, { type: outcome.type });
      onProgress(outcome);
    }
    return undefined;
  } finally {
    signal.removeEventListener('abort', drop);
    // After a cancel the worker may already be on the next picture.
    if (!signal.aborted) drop();
  }
}
