// A site's whole database as JSON, and back, by IndexedDB's own calls and none of the site's.
(() => {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const name = `drift:${new URL("./", location.href).pathname}`;
  return {
    clear: () => done(indexedDB.deleteDatabase(name)),
    async dump() {
      const database = await done(indexedDB.open(name));
      const stores = {};
      for (const each of database.objectStoreNames) {
        const store = database.transaction(each).objectStore(each);
        const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
        stores[each] = { keyPath: store.keyPath, indexes, rows: await done(store.getAll()) };
      }
      database.close();
      return { version: database.version, stores };
    },
    async restore({ version, stores }) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [each, { keyPath, indexes, rows }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(each, { keyPath });
          for (const index of indexes) store.createIndex(...index);
          for (const row of rows) store.add(row);
        }
      };
      (await done(opening)).close();
    },
  };
})()
