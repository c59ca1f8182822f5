import { renderUnicodeCompact } from 'uqr';
import { RESET, WHITE_ON_BLACK } from '../../io/ansi.ts';
import { printMessage } from '../../io/messages.ts';

/** @param url is absent if no other device can reach the server. */
export function printQrCode(url: string | undefined): void {
  if (!url) {
    return printMessage('no QR code: a phone needs --host 0.0.0.0, and a network to reach this on');
  }
  console.log(`\n${qrCode(url)}\n\nScan it on the same network to open ${url}`);
  if (url.startsWith('http:')) {
    console.log('It plays over HTTP; to install it, a phone needs HTTPS (--cert and --key).');
  }
}

/** The blocks are the code's light parts, so it takes its own colours to scan on a light theme. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, (line) => WHITE_ON_BLACK + line + RESET) : code;
}
