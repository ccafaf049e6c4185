import type { Steps } from '@/lib/engine/prompts';
import { pick, type Option } from '@/lib/engine/prompts/pick';
import type { Roll } from '@/lib/engine/prompts/roll';
import { checkTable, rollOn, type TableRoll } from '@/lib/kit';
import { withArticle } from '@/lib/words';
import type { Career } from '../pack/schema';
import { chanceToPass, checkOf } from '../rules/checks';
import { RANK } from '../rules/record';
import { canBePromoted, commissionOpen, rankIn, titleIn, trackIn } from '../rules/service';
import type { NovarionLife } from '../rules/traits';
import { rowFor } from './entry';
import { commissioning, passedOver, promoted } from '../story';

type Commission = NonNullable<Career['commission']>;

const DECLINE: Option = {
  id: 'decline',
  label: 'Keep your head down',
  detail: 'No roll, and no Growth.',
  weight: 0.02,
};

const BATCH = {
  title: 'Advancement',
  help: 'A success earns a new rank and a Growth roll. A failure costs nothing.',
  leadsNowhere: true,
};

const promotionRoll = (life: NovarionLife, career: Career, term: number): TableRoll<boolean> => ({
  step: `term/${term}/promotion`,
  ...BATCH,
  name: 'Promotion',
  tables: [rowFor(life, career)],
  ...checkTable(checkOf(life, career.promotion), 'Passed over', 'Promoted', 'triumph'),
});

/** Term step 3. Returns the Growth rolls earned. */
function* rollPromotion(life: NovarionLife, career: Career, term: number): Steps<number> {
  if (!(yield* rollOn(promotionRoll(life, career, term)))) {
    life.tell(passedOver(term));
    return 0;
  }
  life.add(RANK.valueId(career.id), 1);
  life.tell(promoted(term, titleIn(life, career)));
  return 1;
}

function* offerPromotion(life: NovarionLife, career: Career, term: number, step: string): Steps<number> {
  if (!canBePromoted(life, career)) return 0;
  const next = trackIn(life, career)[rankIn(life, career)];
  const detail = `${chanceToPass(life, career.promotion).percent} chance to become ${next} and earn a Growth roll.`;
  const answer = yield* pick({
    step,
    title: 'Seek promotion?',
    help: 'Trying costs nothing.',
    leadsNowhere: true,
    suggested: 'try',
    options: [{ id: 'try', label: 'Try for Promotion', detail, rollStep: `term/${term}/promotion` }, DECLINE],
  });
  return answer === 'try' ? yield* rollPromotion(life, career, term) : 0;
}

/** Term step 2. Returns the Growth rolls earned. */
function* rollCommission(
  life: NovarionLife,
  career: Career,
  { name, check }: Commission,
  term: number,
  ahead: Roll[],
): Steps<number> {
  const spec = {
    step: `term/${term}/commission`,
    ...BATCH,
    name,
    tables: [rowFor(life, career)],
    ...checkTable(checkOf(life, check), 'No commission', 'Commissioned', 'triumph'),
  };
  if (!(yield* rollOn(spec, ahead))) return 0;
  life.set('commission', career.id);
  life.set('officer-in', career.id);
  life.set(RANK.valueId(career.id), 1);
  life.tell(`${commissioning(name)}, and became ${withArticle(titleIn(life, career))}.`);
  return 1;
}

function ambitions(
  life: NovarionLife,
  career: Career,
  { name, check, ranks }: Commission,
  term: number,
): Option[] {
  const commission = `${name} ${chanceToPass(life, check).percent}, to become ${ranks[0]}`;
  const promotion = `Promotion ${chanceToPass(life, career.promotion).percent}`;
  const topped = canBePromoted(life, career)
    ? undefined
    : `${titleIn(life, career)} is the top of this track.`;
  const rollStep = `term/${term}/commission`;
  return [
    { id: 'try', label: 'Try for both', detail: `${commission}. ${promotion}.`, rollStep },
    {
      id: 'commission',
      label: `${name} first`,
      detail: 'Decide about Promotion afterwards.',
      weight: 0.05,
      rollStep,
    },
    {
      id: 'promotion',
      label: 'Promotion only',
      detail: 'Stay on your present track.',
      closed: topped,
      rollStep: `term/${term}/promotion`,
      weight: 0.05,
    },
    DECLINE,
  ];
}

/** Term steps 2 and 3, and ruling 5. Returns the Growth rolls earned. */
export function* advance(life: NovarionLife, career: Career, term: number): Steps<number> {
  const step = `term/${term}/advancement`;
  const commission = commissionOpen(life, career);
  if (!commission) return yield* offerPromotion(life, career, term, step);

  const plan = yield* pick({
    step,
    title: 'Seek advancement?',
    help: `Each success earns a Growth roll. The ${commission.name} comes once in a life: it restarts your rank, and opens the upper half of every career’s Growth table.`,
    suggested: 'try',
    leadsNowhere: true,
    options: ambitions(life, career, commission, term),
  });
  if (plan === 'decline') return 0;
  if (plan === 'promotion') return yield* rollPromotion(life, career, term);

  // A batch is fixed before it is rolled, so it includes the Promotion only if both tracks have a rank left to win.
  const together = plan === 'try' && canBePromoted(life, career) && commission.ranks.length > 1;
  const earned = yield* rollCommission(
    life,
    career,
    commission,
    term,
    together ? [promotionRoll(life, career, term)] : [],
  );
  if (plan === 'commission') return earned + (yield* offerPromotion(life, career, term, `${step}/promotion`));
  return earned + (canBePromoted(life, career) ? yield* rollPromotion(life, career, term) : 0);
}
