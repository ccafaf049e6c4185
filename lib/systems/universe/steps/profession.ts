import { numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { counted } from '@/lib/words';
import { benefitLadder } from '../benefits';
import { CHAPTERS } from '../chapters';
import type { Profession } from '../pack/schema';
import { influencePrice } from '../prerequisites';
import { figure, type UniverseLife } from '../traits';
import { candidaciesOf, CLOSED, professionOptions, type Candidacy } from './profession-options';

/** 7.2 and WAROW 7.1, with ruling 5. Returns `ordinary`, `navigator` or `family-influence`. */
function* chooseWayIn({ tables }: UniverseLife, { lacks, waiver, influence }: Candidacy): Steps<string> {
  if (!waiver) return influence ? 'family-influence' : 'ordinary';
  if (lacks.length > 0 && !influence) return 'navigator';
  const navigator = {
    id: 'navigator',
    label: 'As a psionic navigator',
    detail: `Opens Navigation. You must put ${counted(figure(tables, 'navigator-points'), 'point')} into it, and as many into Pilot.`,
  };
  if (influence) {
    return yield* pick({
      step: 'profession/influence',
      title: 'Your way in',
      help: 'You lack the prerequisites, but either your mind or your family can get you a place.',
      options: [
        navigator,
        {
          id: 'family-influence',
          label: 'Through family influence',
          detail: `Costs ${influencePrice(tables)}.`,
        },
      ],
    });
  }
  return yield* pick({
    step: 'profession/navigator',
    title: 'Psionic navigator',
    help: 'You qualify in the ordinary way, and your mental power would also let you sign on as a navigator.',
    options: [
      { id: 'ordinary', label: 'In the ordinary way', detail: 'Every skill point is yours to place.' },
      navigator,
    ],
  });
}

function enter(life: UniverseLife, profession: Profession, way: string): void {
  life.set('navigator', way === 'navigator');
  life.set('family-influence', way === 'family-influence');
  if (way === 'family-influence') {
    life.set('wealth', numberIn(life.values, 'wealth') - figure(life.tables, 'influence-cost'));
    for (const id of ['profession', 'wealth']) life.credit(id, 'family-influence');
  }
  for (const { gravity, level } of profession.freeGravity ?? []) {
    if (numberIn(life.values, `gravity.${gravity}`) < level) life.set(`gravity.${gravity}`, level);
  }
  const how = {
    navigator: ', as a psionic navigator',
    'family-influence': ', in a place that the family bought',
  }[way];
  life.tell(
    `Entered the ${profession.name} profession at ${figure(life.tables, 'starting-age')}${how ?? ''}.`,
  );
}

/** 7.1. It is asked even of one who can only be a colonist, since it shows what closed the rest. */
export function* chooseProfession(life: UniverseLife): Steps<Profession> {
  const { tables } = life;
  life.begin(CHAPTERS.profession);
  const candidacies = candidaciesOf(life);
  const id = yield* pick({
    step: 'profession',
    title: 'Profession',
    help: 'You follow one profession. It adds to the skills that you can learn, and decides what you leave with.',
    tables: [tables.professions],
    options: professionOptions(life, candidacies),
    folded: [CLOSED],
    preview: (chosen) => [benefitLadder(life, rowById(tables.professions, chosen))],
  });
  const candidacy = candidacies.find(({ profession }) => profession.id === id);
  if (!candidacy) throw new Error(`There is no profession "${id}"`);
  life.set('profession', id);
  enter(life, candidacy.profession, yield* chooseWayIn(life, candidacy));
  return candidacy.profession;
}
