export const memberIds = ['5b0c1f0e-8a57-4d0c-9a3e-2f6f1c7d9b11'];

/** Fields that a page works with, and does not print. */
const UNPRINTED = new Set(
  'id step from changed ledger lastEntry by source kind origin suggested rollStep initial previous chapter exclusions excludes fate move choices when vital'.split(
    ' ',
  ),
);

function* textsIn(value, field = '') {
  if (typeof value === 'string') yield [field, value];
  if (typeof value !== 'object' || !value) return;
  // Of one of the pack's own tables, only these are shown.
  const isTable = 'source' in value && Array.isArray(value.rows);
  for (const [key, inner] of Object.entries(isTable ? { title: value.title, note: value.note } : value)) {
    // The ledger looks a hand-over's member up by this.
    if (UNPRINTED.has(key) || (key === 'about' && value.kind === 'hand-over')) continue;
    yield* textsIn(inner, Array.isArray(value) ? field : key);
  }
}

function* idsIn(value) {
  if (typeof value !== 'object' || !value) return;
  yield* [value.id, value.step].filter(
    (id) => typeof id === 'string' && !/^(d?\d+)?$/.test(id) && id === id.toLowerCase(),
  );
  for (const inner of Object.values(value)) yield* idsIn(inner);
}

/** The ids of a system's tables, rows, chapters and house rules. */
export const ownIds = ({ pack, chapters, houseRules }) =>
  new Set([...Object.keys(pack.tables), ...idsIn([pack.tables, chapters, houseRules])]);

/** A value's id, a member's, or what a missing name prints as. */
const ID_SHAPED =
  /(?<![\w.])[a-z][a-z-]+\.[a-z0-9]|[0-9a-f]{8}-[0-9a-f]{4}-|\b(undefined|NaN|null)\b|\[object /;

const NAMING = ['label', 'title', 'name', 'outcome', 'headline', 'caption'];

/** An id of one word is also a word, so it counts only where it stands alone as a name. */
const holdsId = (field, text, ids) =>
  ID_SHAPED.test(text) ||
  /^[a-z]+(-[a-z0-9]+)+$/.test(text) ||
  (NAMING.includes(field) && ids.has(text)) ||
  text.split(/[^\w/-]+/).some((word) => /[/-]/.test(word) && ids.has(word));

export function idsShownIn(views, known) {
  const ids = new Set([...known, ...idsIn(views)]);
  return [
    ...new Set(
      [...textsIn(views)].flatMap(([field, text]) => (holdsId(field, text, ids) ? `${field}: ${text}` : [])),
    ),
  ];
}
