import { cellsOf, isCells, type Path } from '@/lib/packs/tree';
import { fixedWords } from './formula';
import { idOf } from './ids';
import type { Mistakes } from './mistake';
import type { Names, WorkingName } from './names';
import { fieldName, name, read } from './parts';

const fieldsOf = (value: unknown): Record<string, unknown> =>
  Object.fromEntries(Object.entries(cellsOf(value)).map(([key, inner]) => [fieldName(key), inner]));

/** All that a step can keep, if it is a pick of one option or of one row of a table. */
function answersOf(step: unknown, names: Names): WorkingName['answers'] {
  const { pick, from, options, count } = fieldsOf(step);
  if (!pick || count) return undefined;
  if (!options) {
    const source = from ? names.tables.get(idOf(String(from))) : names.find(String(pick));
    return source?.kind === 'table' || source?.kind === 'trait' ? source.rows : undefined;
  }
  return [options].flat().map((option) => {
    const given = isCells(option) ? fieldsOf(option) : { name: option };
    const name = fixedWords(String(given.name));
    return { id: idOf(String(given.id ?? name)), name };
  });
}

/** Declares each name that an `as` or a `let` makes up, wherever it is. */
export function declareWorkingNames(value: unknown, path: Path, names: Names, mistakes: Mistakes): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const part = { value: inner, path: [...path, Array.isArray(value) ? Number(key) : key] };
    const field = Array.isArray(value) ? '' : fieldName(key);
    const made =
      field === 'let' ? Object.keys(cellsOf(inner)) : field === 'as' && inner !== null ? [inner] : [];
    for (const each of made) {
      const where = { value: each, path: field === 'let' ? [...part.path, String(each)] : part.path };
      mistakes.attempt(where.path, () => {
        const written = read(name, where);
        const isFirst = field === 'as' && names.find(written)?.kind !== 'working';
        const answers = isFirst ? answersOf(value, names) : undefined;
        names.declare(written, { kind: 'working', id: idOf(written), answers }, where.path);
      });
    }
    declareWorkingNames(inner, part.path, names, mistakes);
  }
}
