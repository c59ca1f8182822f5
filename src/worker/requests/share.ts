import { PICTURE_TYPES } from '../../render/picture/options.ts';
import type { Task } from '../../render/picture/picture.ts';
import type { Handlers } from '../../rpc/serve.ts';
import type { FrameLoop } from '../frame-loop.ts';
import type { WorldSession } from '../world-session.ts';
import type { ShareRequests } from './requests.ts';

const SLICE_MS = 10;

export function shareHandlers(
  session: WorldSession,
  frameLoop: FrameLoop,
): Handlers<ShareRequests> {
  let picture: { work: Task<Uint8Array>; type: string } | undefined;

  return {
    async writeLink(view) {
      const { writeFragment } = await import('../../storage/share-link.ts');
      return writeFragment(frameLoop.world.pattern(), view);
    },
    writeShortRle: async () =>
      (await import('../../formats/short-rle.ts')).shortRleOf(frameLoop.world.pattern()),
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
      const deadline = performance.now() + SLICE_MS;
      let next = work.next();
      while (!next.done && performance.now() < deadline) next = work.next();
      return next.done ? new Blob([next.value as BlobPart], { type }) : next.value;
    },
    dropPicture: () => void (picture = undefined),
  };
}
