import useLocalStorageState from 'use-local-storage-state';

/** A half-filled form, which survives a reload. Discard it once the server has it. */
export function useDraft<Value>(
  key: string,
  initial: Value,
): [value: Value, set: (value: Value) => void, discard: () => void] {
  const [value, set, { removeItem }] = useLocalStorageState<Value>(`muster:draft:${key}`);
  return [value ?? initial, set, removeItem];
}
