import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { resultAt, roll, rowsByFace } from '@/lib/engine/prompts/roll';
import { CHAPTERS } from '../chapters';
import { D6, type Column, type Row } from '../pack/schema';
import type { HardNovaLife } from '../traits';
import { applyEvent, eventInWords } from './event-effects';
import { eventOutlook, isBarredEvent } from './outlook';

function* wantsEvent(life: HardNovaLife, background: Column): Steps<boolean> {
  if (life.house.events === 'required') return true;
  const choice = yield* pick({
    step: 'event',
    title: 'Tempt fate?',
    help: 'One roll for something that shaped your life. It may be a gift or a wound, and it stands either way.',
    options: [
      {
        id: 'roll',
        label: 'Roll for an event',
        detail: 'Anything from a starship to a criminal record.',
        weight: 3,
      },
      { id: 'skip', label: 'No event', detail: 'Keep the character as it is.' },
    ],
    preview: (id) => (id === 'roll' ? [eventOutlook(life.tables, background)] : []),
  });
  return choice === 'roll';
}

/** Ruling 8: a barred category is rolled again until another comes up. */
function* rollCategory(life: HardNovaLife, background: Column): Steps<Row<'events'>> {
  const { events } = life.tables;
  const isBarred = (category: Row<'events'>): boolean => isBarredEvent(category, background);
  const barred = `Not for the ${background.name} background: roll again`;
  for (let again = 0; ; again++) {
    const face = yield* roll({
      step: again === 0 ? 'event/category' : `event/category/again/${again}`,
      title: again === 0 ? 'Kind of event' : 'Kind of event, again',
      tables: [events],
      dice: D6,
      rows: rowsByFace(
        events.rows.map((row) => ({
          label: row.name,
          detail: row.off ? 'Barred by the GM: roll again' : isBarred(row) ? barred : undefined,
        })),
      ),
    });
    const category = resultAt(events.rows, face);
    if (!isBarred(category)) return category;
  }
}

/** The optional step. Ruling 8: it comes last, and happens once. */
export function* lifeEvent(life: HardNovaLife, background: Column): Steps {
  if (life.house.events === 'off') return;
  const { tables } = life;
  life.begin(CHAPTERS.event);
  if (!(yield* wantsEvent(life, background))) return;

  const category = yield* rollCategory(life, background);
  life.set('event-category', category.id);
  if (category.results.length === 0) return life.tell('Life was quiet, until now.');

  const face = yield* roll({
    step: 'event/result',
    title: `Event (${category.name})`,
    tables: [{ table: tables.events, row: category }],
    dice: D6,
    rows: rowsByFace(
      category.results.map(({ name, effect }) => ({ label: name, detail: eventInWords(tables, effect) })),
    ),
  });
  const event = resultAt(category.results, face);
  life.set('event', event.id);
  life.tell(`${event.name}.`);
  yield* applyEvent(life, event, background);
}
