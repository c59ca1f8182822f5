import type { WritableFormat } from '../../formats/write.ts';
import { PICTURE_TYPES } from '../../render/picture/options.ts';
import type { Task } from '../../render/picture/picture.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import { patternOf, TURN_MS } from '../taking-turns.ts';
import type { WorldSession } from '../world-session.ts';
import type { WrittenFile } from '../write-file.ts';
import type { ShareRequests } from './requests.ts';

export function shareHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
): Handlers<ShareRequests> {
  let picture: { work: Task<Uint8Array>; type: string } | undefined;
  let sharing = new AbortController();

  async function write(format: WritableFormat, signal?: AbortSignal): Promise<WrittenFile> {
    const pattern = await patternOf(frameLoop.world);
    return (await import('../write-file.ts')).writeFile(pattern, format, signal);
  }

  return {
    write: async (format) => (await write(format)).file.text(),
    writeFile: (format) => write(format),
    writeFileToShare: () => write('macrocell', (sharing = new AbortController()).signal),
    dropFileToShare: () => sharing.abort(),
    async writeLink(view) {
      const pattern = await patternOf(frameLoop.world);
      return (await import('../../storage/share-link.ts')).writeFragment(pattern, view);
    },
    async writeShortRle() {
      const pattern = await patternOf(frameLoop.world);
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
      const { beginStill, renderPicture } = await import('../../render/picture/picture.ts');
      const { world } = frameLoop;
      // A second engine would take as much memory again.
      const work =
        options.format !== 'gif' && session.isShown
          ? beginStill(world, options, world.status().name)
          : renderPicture(world.pattern(), await session.enginesFor(), options);
      picture = { work, type: PICTURE_TYPES[options.format] };
    },
    continuePicture() {
      const { work, type } = picture!;
      const deadline = performance.now() + TURN_MS;
      let next = work.next();
      while (!next.done && performance.now() < deadline) next = work.next();
      return next.done ? new Blob([next.value as BlobPart], { type }) : next.value;
    },
    dropPicture: () => void (picture = undefined),
  };
}
