/** The saved worlds, oldest first, read straight from IndexedDB; `change` edits the newest. */
export function saves(page, change) {
  return page.evaluate(async (change) => {
    if ((await indexedDB.databases()).length === 0) return [];
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await result(indexedDB.open('petri'));
    const store = database.transaction('worlds', 'readwrite').objectStore('worlds');
    const worlds = await result(store.index('savedAt').getAll());
    if (change) {
      Object.assign(worlds.at(-1).pattern, change);
      await result(store.put(worlds.at(-1)));
    }
    database.close();
    return worlds.map(({ id, pattern }) => ({ id, ...pattern, tree: pattern.tree.length }));
  }, change);
}

/** Waits until the world as it stands is stored. */
export function saved(petri) {
  return petri.inApp((app) => app.board.bridge.call('save'));
}
