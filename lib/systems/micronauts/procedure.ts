import type { Steps } from '@/lib/engine/prompts';
import { writeBackground } from './steps/background';
import { placeDice } from './steps/dice';
import { chooseCallingAndFate } from './steps/roles';
import { chooseSignature } from './steps/signature';
import { chooseSpecies } from './steps/species';
import type { MicronautsLife } from './persona';

/** Chapter 3 of the game. The rulings that comments cite are listed in docs/micronauts.md. */
export function* procedure(life: MicronautsLife): Steps {
  const species = yield* chooseSpecies(life);
  yield* placeDice(life, species);
  yield* chooseCallingAndFate(life);
  yield* chooseSignature(life);
  yield* writeBackground(life);
}
