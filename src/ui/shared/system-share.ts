import { download } from './download.ts';

export function canShare(data: ShareData): boolean {
  return 'canShare' in navigator && navigator.canShare(data);
}

/** Opens the system's share sheet. To close it unused is no failure. */
export async function share(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  }
}

/** Downloads it where the system will not share it; some refuse only once they are asked. */
export async function shareFile(file: File): Promise<void> {
  const save = (): void => download(file, file.name);
  if (canShare({ files: [file] })) await share({ files: [file] }).catch(save);
  else save();
}
