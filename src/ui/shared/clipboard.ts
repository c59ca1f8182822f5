// The system's clipboard, with a way round where a browser withholds it.

export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch (cause) {
    throw new Error('this browser withholds the clipboard; use its own Paste', { cause });
  }
}

/** Takes a promise because Safari allows a copy only if it is begun during the tap itself. */
export async function copyText(text: Promise<string>): Promise<void> {
  if (!isSecureContext || typeof ClipboardItem === 'undefined') return copyByEvent(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  const written = navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  await Promise.all([blob, written]).catch(async () => copyByEvent(await text));
}

/** The older way, for where the clipboard API refuses, or is missing as over plain HTTP. */
function copyByEvent(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  removeEventListener('copy', fill);
  if (!copied) throw new Error('this browser withholds the clipboard; save a file instead');
}
