import type { AwardKind } from '@/lib/engine/awards';
import { inTurn } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { House } from './house-rules';
import type { HardNovaPack } from './pack/schema';
import { placePoints, pricedSkills } from './steps/training';
import { BACKGROUND } from './traits';

/** The book's own costs of advancement are not known, so points are spent as in step 7. */
const skillPoints: AwardKind<HardNovaPack, House> = {
  id: 'points',
  name: 'Skill points',
  help: 'Muster does not have HardNova’s rules for advancement. The player spends these points at the prices of Focused Training.',
  amount: { min: 1, max: 30, usual: 2, unit: 'skill points', one: 'skill point' },
  *grow(life, { amount, step }) {
    const background = BACKGROUND.of(life);
    if (!background) throw new Error('A complete life has a background');
    const trained = yield* placePoints(life, {
      step: step('skills'),
      title: 'Raise your skills',
      help: `Spend ${counted(amount, 'point')} on skills. Those that your family’s schooling never covers cost more.`,
      points: amount,
      rows: pricedSkills(life, background),
    });
    life.tell(inTurn(life.awards.length - 1, `Got better at ${trained}.`, `Worked hard at ${trained}.`));
  },
};

export const awards = [skillPoints];
