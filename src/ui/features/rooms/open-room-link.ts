import type { ModeContext } from '../../shared/contexts.ts';

/** An invitation names its room, `?room=main`, and an owner's link adds `#owner=…`. */
export function openRoomLink(app: ModeContext, link = location.href): void {
  if (!new URL(link).searchParams.get('room') || !app.board.ready.value) return;
  const join = async (): Promise<void> => (await import('./join-by-link.ts')).joinByLink(app, link);
  const another = { label: 'Find another room', run: () => app.sheet.open('together') };
  void app.notices.attempt('Could not join the room', join, another);
}
