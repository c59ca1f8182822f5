type StorageArea = 'localStorage' | 'sessionStorage';

/** Where storage is blocked, even naming it throws. */
export function recall(store: StorageArea, key: string): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. The world's own save reports a storage that refuses. */
export function remember(store: StorageArea, key: string, value: string): boolean {
  try {
    window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(store: StorageArea, key: string): void {
  if (recall(store, key) !== undefined) window[store].removeItem(key);
}

export function keysIn(store: StorageArea): string[] {
  try {
    return Object.keys(window[store]);
  } catch {
    return [];
  }
}
