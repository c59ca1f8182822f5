const CSI = '\x1b[';

export const RESET = `${CSI}0m`;
export const INVERSE = `${CSI}7m`;
export const WHITE_ON_BLACK = `${CSI}97;40m`;
export const ERASE_TO_END = `${CSI}K`;

/** A screen of its own, with no cursor and no wrapping of long lines; and the way back. */
export const ENTER_FULL_SCREEN = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
export const LEAVE_FULL_SCREEN = `${RESET}${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** @param row counts from 0. */
export function startOfRow(row: number): string {
  return `${CSI}${row + 1};1H`;
}

/** @param colour is 0xrrggbb, under any top byte. */
export function trueColour(part: 'text' | 'background', colour: number): string {
  const channels = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  return `${CSI}${part === 'text' ? 38 : 48};2;${channels.join(';')}m`;
}
