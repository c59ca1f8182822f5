import { parseRoomAddress } from '../../../rooms/address.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { openRoomLink } from '../rooms/open-room-link.ts';
import { SITE, siteForOthers } from '../rooms/server.ts';

/** An invitation made on this computer names the address by which other devices reach it. */
async function isRoomHere(link: string): Promise<boolean> {
  const { site } = parseRoomAddress(link);
  return site === SITE || site === (await siteForOthers().catch(() => undefined));
}

/** A room on another server is not the room of the same name here, so the user is sent there. */
export async function followPastedRoomLink(app: ModeContext, link: string): Promise<void> {
  if (await isRoomHere(link)) return openRoomLink(app, link);
  const { host, pathname } = new URL(parseRoomAddress(link).site);
  const site = host + pathname.slice(0, -1);
  app.notices.ask(`That room is on another server, ${site}.`, {
    label: 'Go there',
    run: () => void window.open(link, '_blank', 'noopener'),
  });
}
