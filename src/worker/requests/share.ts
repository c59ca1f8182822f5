import type { WritableFormat } from '../../formats/write.ts';
import type { PictureOptions } from '../../render/picture/options.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { PictureTurn } from '../picture-export.ts';
import { patternOf } from '../taking-turns.ts';
import type { WorldSession } from '../world-session.ts';
import type { WrittenFile } from '../write-file.ts';
import type { ShareRequests } from './requests.ts';

export function shareHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
): Handlers<ShareRequests> {
  let picture: Promise<PictureTurn> | undefined;
  let sharing = new AbortController();

  async function write(format: WritableFormat, signal?: AbortSignal): Promise<WrittenFile> {
    const pattern = await patternOf(frameLoop);
    // Writing needs the room.
    frameLoop.world.keepKeyframe?.();
    return (await import('../write-file.ts')).writeFile(pattern, format, signal);
  }

  async function begin(options: PictureOptions): Promise<PictureTurn> {
    const { beginPicture } = await import('../picture-export.ts');
    const createEngine = await session.enginesFor();
    return beginPicture(frameLoop, session.isShown, createEngine, options);
  }

  return {
    write: async (format) => (await write(format)).file.text(),
    writeFile: (format) => write(format),
    writeFileToShare: () => write('macrocell', (sharing = new AbortController()).signal),
    dropFileToShare: () => sharing.abort(),
    async writeLink(view) {
      const pattern = await patternOf(frameLoop);
      return (await import('../../storage/share-link.ts')).writeFragment(pattern, view);
    },
    async writeShortRle() {
      const pattern = await patternOf(frameLoop);
      return (await import('../../formats/short-rle.ts')).shortRleOf(pattern);
    },
    openGiven: async (given) =>
      (await import('../read-source.ts')).openGiven(given, (pattern) => session.open(pattern)),
    async openLink(fragment, screen) {
      const { readFragment } = await import('../../storage/share-link.ts');
      const { pattern, view, speed, pace } = await readFragment(fragment, screen);
      await session.open(pattern, pace);
      return { view, speed };
    },
    beginPicture: async (options) => void (await (picture = begin(options))),
    continuePicture: async () => (await picture!)(),
    dropPicture: () => void (picture = undefined),
  };
}
