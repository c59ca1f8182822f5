import type { WritableFormat } from '../../formats/write.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { PictureExport } from '../picture-export.ts';
import { patternOf } from '../taking-turns.ts';
import type { WorldSession } from '../world-session.ts';
import type { WrittenFile } from '../write-file.ts';
import type { ShareRequests } from './requests.ts';

export function shareHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
): Handlers<ShareRequests> {
  let picture: PictureExport | undefined;
  let sharing = new AbortController();

  async function write(format: WritableFormat, signal?: AbortSignal): Promise<WrittenFile> {
    const pattern = await patternOf(frameLoop);
    return (await import('../write-file.ts')).writeFile(pattern, format, signal);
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
    async beginPicture(options) {
      const { PictureExport } = await import('../picture-export.ts');
      const createEngine = await session.enginesFor();
      picture = new PictureExport(frameLoop.world, session.isShown, createEngine, options);
    },
    continuePicture: () => picture!.takeTurn(),
    dropPicture: () => void (picture = undefined),
  };
}
