import { Stale } from './refusal';

/** What a form holds, by field. */
export type Fields = Record<string, string | number | boolean | null>;

/** The fields that someone else has changed since they were `seen`, to a value other than the `wanted` one. */
export const conflicts = (
  stored: Partial<Fields>,
  seen: Partial<Fields>,
  wanted: Partial<Fields>,
): string[] =>
  Object.keys(seen).filter((id) => {
    // A text that was never written counts as empty.
    const { [id]: now = '' } = stored;
    return wanted[id] !== undefined && now !== seen[id] && now !== wanted[id];
  });

export function refuseConflicts(...fields: Parameters<typeof conflicts>): void {
  if (conflicts(...fields).length > 0)
    throw new Stale('That was changed elsewhere while you were editing it, so nothing was saved.');
}

/** Flattens a form's nested objects into dotted names, such as `policy.mode`. */
export const flattened = (form: object): Fields =>
  Object.fromEntries(
    Object.entries(form).flatMap(([id, value]: [string, Fields | Fields[string]]) =>
      value && typeof value === 'object'
        ? Object.entries(value).map(([inner, each]) => [`${id}.${inner}`, each])
        : [[id, value]],
    ),
  );

/** The flattened fields that start with `group.`, without that prefix. */
export const under = (group: string, fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([id, value]) =>
      id.startsWith(`${group}.`) ? [[id.slice(group.length + 1), value]] : [],
    ),
  );
