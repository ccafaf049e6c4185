const caches: { clear(): void }[] = [];

/** Marks a module's cache of what is stored, so that it does not outlive the database's connection. */
export function clearedOnClose<Cache extends { clear(): void }>(cache: Cache): Cache {
  caches.push(cache);
  return cache;
}

export const clearCaches = (): void => caches.forEach((cache) => cache.clear());
