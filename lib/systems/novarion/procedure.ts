import type { Steps } from '@/lib/engine/prompts';
import { CHAPTERS } from './chapters';
import type { NovarionLife } from './rules/traits';
import { chooseClass } from './steps/class';
import { chooseClassFoci, chooseInherentFocus } from './steps/foci';
import { equip } from './steps/gear';
import { recordNumbers, rollHitPoints } from './steps/numbers';
import { chooseHobby, choosePolity, findAttributes } from './steps/origins';
import { learnTechniques } from './steps/psychic';
import { liveTerms, retire } from './steps/terms';

/** The nine creation steps. The rulings that comments cite are listed in docs/novarion.md. */
export function* procedure(life: NovarionLife): Steps {
  yield* choosePolity(life);
  yield* findAttributes(life);
  yield* chooseInherentFocus(life);
  yield* chooseHobby(life);
  yield* retire(life, yield* liveTerms(life));
  const characterClass = yield* chooseClass(life);

  life.begin(CHAPTERS.foci);
  yield* chooseClassFoci(life, characterClass);
  yield* learnTechniques(life);
  yield* rollHitPoints(life, characterClass);
  recordNumbers(life);
  yield* equip(life);
}
