type Store = 'localStorage' | 'sessionStorage';

/** Where storage is blocked, even naming it throws. */
export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(store: Store, key: string, value: string): void {
  try {
    window[store].setItem(key, value);
  } catch {
    // The world's own save reports a storage that refuses.
  }
}
