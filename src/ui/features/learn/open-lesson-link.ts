import { PetriError } from '../../../core/errors.ts';
import { onChange } from '../../../core/signals.ts';
import { CHALLENGES } from '../../../lessons/challenges.ts';
import { showAddress } from '../../shared/address-bar.ts';
import type { SheetState } from '../../shared/sheet-state.ts';

/** Opens the lesson that the address names. The address keeps it until it is left, for a reload. */
export function openLessonLink(sheet: SheetState): void {
  const id = new URLSearchParams(location.search).get('challenge');
  const challenge = CHALLENGES.find((each) => each.id === id);
  const forget = (): void => showAddress(location.pathname);
  if (challenge) sheet.open('challenge', challenge);
  else if (id === null) sheet.open('tour');
  else {
    forget();
    throw new PetriError(`there is no challenge "${id}"`);
  }
  const stops = [sheet.name, sheet.input].map((part) =>
    onChange<unknown>(part, () => {
      for (const stop of stops) stop();
      forget();
    }),
  );
}
