import type { Steps } from '@/lib/engine/prompts';
import { lifeEvent } from './steps/event';
import { tradeGimmicks } from './steps/gimmicks';
import { chooseBackground, chooseSpecies, divideAbilities } from './steps/origins';
import { focusedTraining } from './steps/training';
import { earlyEducation, earlyEmployment, higherEducation } from './steps/youth';
import type { HardNovaLife } from './traits';

/** Character Evolution. The rulings that comments cite are listed in docs/hardnova.md. */
export function* procedure(life: HardNovaLife): Steps {
  const species = yield* chooseSpecies(life);
  yield* divideAbilities(life, species);
  const background = yield* chooseBackground(life, species);
  yield* earlyEducation(life, background);
  yield* higherEducation(life, background);
  yield* earlyEmployment(life, species, background);
  yield* focusedTraining(life, background);
  yield* tradeGimmicks(life, species, background);
  yield* lifeEvent(life, background);
}
