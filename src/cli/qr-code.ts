import { renderUnicodeCompact } from 'uqr';
import { RESET, WHITE_ON_BLACK } from './ansi.ts';

/** The blocks are the code's light parts, so it takes its own colours to scan on a light theme. */
export function qrCode(text: string, inColour: boolean): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return inColour ? code.replace(/.+/g, (line) => WHITE_ON_BLACK + line + RESET) : code;
}
