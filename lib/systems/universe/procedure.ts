import type { Steps } from '@/lib/engine/prompts';
import { musterOut } from './steps/benefits';
import { workCareer } from './steps/career';
import { rollCharacteristics } from './steps/characteristics';
import { findHabitat } from './steps/habitat';
import { spendInitialPoints } from './steps/initial-skills';
import { rollPotentials } from './steps/potentials';
import { chooseProfession } from './steps/profession';
import { spendProfessionalPoints } from './steps/professional-skills';
import { chooseLanguages, chooseSubskills } from './steps/specialties';
import { rollStanding } from './steps/standing';
import { chooseFields } from './steps/study';
import type { UniverseLife } from './traits';

/** Character generation, cases 5.1 to 7.7. The rulings that comments cite are listed in docs/universe.md. */
export function* procedure(life: UniverseLife): Steps {
  yield* rollPotentials(life);
  const cell = yield* findHabitat(life);
  yield* rollStanding(life, cell);
  yield* chooseFields(life);
  yield* spendInitialPoints(life);
  yield* rollCharacteristics(life);
  const profession = yield* chooseProfession(life);
  const career = yield* workCareer(life, profession);
  yield* spendProfessionalPoints(life, profession, career);
  yield* chooseSubskills(life);
  yield* chooseLanguages(life);
  yield* musterOut(life, profession, career);
}
