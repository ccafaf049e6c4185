import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { roll } from '@/lib/engine/prompts/roll';
import { byRange, chooseRow, rowAt } from '@/lib/kit';
import { withArticle } from '@/lib/words';
import { benefitAt, benefitInWords, passageOf, wealthWith } from '../benefits';
import { CHAPTERS } from '../chapters';
import { D10 } from '../dice';
import type { Profession, Row } from '../pack/schema';
import { AGE, YEARS, type UniverseLife } from '../traits';
import { money } from '../words';
import type { Career } from './employment';
import { renown } from '../story';

/** Ruling 9: the years are those after any civilian shift. */
function* rollLevel(life: UniverseLife, profession: Profession, career: Career): Steps<string> {
  const { benefits, 'benefit-levels': levels } = life.tables;
  const years = YEARS.of(life);
  const total = yield* roll({
    step: 'benefits',
    title: 'Benefits',
    help: 'What you take with you when you leave. You get the one level that you roll, and none of those below it.',
    tables: [levels, benefits],
    dice: D10,
    graded: true,
    modifiers: [{ label: 'Years worked', value: years }],
    rows: byRange(
      levels.rows,
      ({ id }) => `Level ${id.toUpperCase()}`,
      ({ id }) => benefitInWords(life, benefitAt(life.tables, profession, id)),
    ).rows,
  });
  const level = rowAt(levels, total);
  life.set('benefit-level', level.id.toUpperCase());
  if (level !== rowAt(levels, total - years + career.years)) life.credit('benefit-level', 'civilian-years');
  return level.id;
}

function* chooseItem(life: UniverseLife, row: Row<'benefit-choices'>): Steps {
  const item = yield* chooseRow({
    step: `benefits/${row.id}`,
    title: row.name,
    help: 'Your benefits include one of these.',
    tables: [{ table: life.tables['benefit-choices'], row }],
    rows: row.options,
  });
  life.append('possessions', item.name);
}

/** 7.7. */
export function* musterOut(life: UniverseLife, profession: Profession, career: Career): Steps {
  life.begin(CHAPTERS.benefits);
  const benefit = benefitAt(life.tables, profession, yield* rollLevel(life, profession, career));
  const { rank, pension, status, items = [], choice } = benefit;
  const wealth = wealthWith(life, benefit);
  life.update('wealth', wealth);
  for (const [id, value] of Object.entries({ rank, pension, passage: passageOf(benefit), status })) {
    if (value) life.set(id, value);
  }
  life.set('possessions', [...(profession.items ?? []), ...items]);
  const means = `${money(wealth)}${pension ? ' and a pension' : ''}`;
  life.tell(`At ${AGE.of(life)}, left ${rank ? `as ${withArticle(rank)}, ` : ''}with ${means}.`);
  if (status && renown(status)) life.tell(renown(status));
  if (choice) yield* chooseItem(life, rowById(life.tables['benefit-choices'], choice));
}
