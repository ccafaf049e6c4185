import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { byFace, rollOn, toned } from '@/lib/kit';
import { CHAPTERS } from '../chapters';
import { D6, type Column, type Row } from '../pack/schema';
import type { HardNovaLife } from '../traits';
import { EVENT_EFFECTS } from './event-effects';
import { eventOutlook, isBarredEvent } from './outlook';
import { happening } from '../story';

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
        rollStep: 'event/category',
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
  const table = byFace(
    events.rows,
    ({ name }) => name,
    (row) => (row.off ? 'Barred by the GM: roll again' : isBarred(row) ? barred : undefined),
  );
  for (let again = 0; ; again++) {
    const category = yield* rollOn({
      step: again === 0 ? 'event/category' : `event/category/again/${again}`,
      title: again === 0 ? 'Kind of event' : 'Kind of event, again',
      tables: [events],
      dice: D6,
      ...table,
    });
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
  if (category.results.length === 0) return life.tell('Led a quiet life, until now.');

  const event = yield* rollOn({
    step: 'event/result',
    title: `Event (${category.name})`,
    tables: [{ table: tables.events, row: category }],
    dice: D6,
    ...toned(
      byFace(
        category.results,
        ({ name }) => name,
        ({ effect }) => EVENT_EFFECTS.inWords(effect, tables),
      ),
      ({ effect }) => EVENT_EFFECTS.toneOf([effect], tables),
    ),
  });
  life.set('event', event.id);
  life.tell(happening(event.name));
  yield* EVENT_EFFECTS.apply(life, event.effect, { step: 'event', title: event.name });
}
