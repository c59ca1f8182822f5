import { noteGarbage } from '../core/garbage.ts';

const FEW_CHARACTERS = 2 ** 16;

/** The browser may keep a blob on disk, but never a string. Until it has taken one, the tab holds it. */
export async function handedOver(text: string): Promise<Blob> {
  const blob = new Blob([text]);
  if (text.length > FEW_CHARACTERS) await blob.slice(-1).arrayBuffer();
  noteGarbage(2 * text.length);
  return blob;
}
