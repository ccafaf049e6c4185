import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { CLOSED, figure } from '@/lib/kit';
import { benefitLadder } from '../benefits';
import { CHAPTERS } from '../chapters';
import type { Profession } from '../pack/schema';
import { GRAVITY, type UniverseLife } from '../traits';
import {
  admissionInWords,
  admissionOf,
  candidaciesOf,
  professionOptions,
  whyNoWay,
  type Admission,
} from './profession-options';
import { worker } from '../story';

function enter(life: UniverseLife, { profession, way }: Admission): void {
  life.set('profession', profession.id);
  life.set('navigator', way === 'navigator');
  life.set('family-influence', way === 'family-influence');
  if (way === 'family-influence') {
    life.add('wealth', -figure(life.tables, 'influence-cost'));
    for (const id of ['profession', 'wealth']) life.credit(id, 'family-influence');
  }
  for (const { gravity, level } of profession.freeGravity ?? []) {
    if (GRAVITY.of(life, gravity) < level) life.set(GRAVITY.valueId(gravity), level);
  }
  const how = {
    ordinary: '',
    navigator: ' and psionic navigator',
    'family-influence': ', in a place that the family had bought',
  }[way];
  life.tell(`At ${figure(life.tables, 'starting-age')}, became ${worker(profession.name)}${how}.`);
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
    describe: ({ id, closed }) =>
      closed ? {} : { detail: admissionInWords(life, admissionOf(candidacies, id)) },
    whyNot: (chosen) => whyNoWay(life, candidacies, chosen),
    preview: (chosen) => [benefitLadder(life, admissionOf(candidacies, chosen).profession)],
  });
  const admission = admissionOf(candidacies, id);
  enter(life, admission);
  return admission.profession;
}
