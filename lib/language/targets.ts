import type { Bonus } from '@/lib/kit';
import { GAME_LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import { quoted } from '@/lib/words';
import { Mistake } from './mistake';
import { Row, type Formula, type Scope } from './model';
import type { Names } from './names';
import { modifierOf, numberOf, scoreOf, valueOf, wholeOf } from './values';

/** What a check needs, as a rulebook writes it: "8+", "End 6+" or "Pilot + Dex 8+". */
export interface Target {
  least: number;
  bonuses: Formula<Bonus[]>;
}

const TARGET = /^(.*?)\s*(\d{1,9})(?:\s*\+| or (?:more|higher))$/i;

export const isTarget = (text: string): boolean => TARGET.test(text);

const bonusFrom = (row: Row, scope: Scope): Bonus => ({
  label: row.name,
  value: modifierOf(row.trait, scoreOf(row, scope), scope),
});

function bonusOf(name: string, names: Names): Formula<Bonus> {
  const meaning = names.get(name);
  if (meaning.kind === 'row' && meaning.valueId) return (scope) => bonusFrom(meaning, scope);
  if (meaning.kind === 'working') {
    return (scope) => {
      const value = scope.names.get(meaning.id);
      return value instanceof Row
        ? bonusFrom(value, scope)
        : { label: name, value: wholeOf(numberOf(value, scope)) };
    };
  }
  if (meaning.kind !== 'trait' || meaning.rows.length > 0)
    throw new Mistake(`${quoted(name)} has no score to add to a check.`);
  return (scope) => ({
    label: meaning.name,
    value: wholeOf(modifierOf(meaning, numberOf(valueOf(meaning, scope), scope), scope)),
  });
}

const known = memo<Names, Map<string, Target>>(() => new Map());

export function targetIn(text: string, names: Names): Target {
  let target = known(names).get(text);
  if (target) return target;
  const [, scores = '', least] = TARGET.exec(text) ?? /^()(\d{1,9})$/.exec(text) ?? [];
  if (!least)
    throw new Mistake(`${quoted(text)} is not a target. Write one as 8+, or with a score as Grit 8+.`);
  const bonuses = scores.split('+', 10).flatMap((name) => (name.trim() ? bonusOf(name.trim(), names) : []));
  target = { least: Number(least), bonuses: (scope) => bonuses.map((bonus) => bonus(scope)) };
  if (known(names).size < GAME_LIMITS.rows) known(names).set(text, target);
  return target;
}
