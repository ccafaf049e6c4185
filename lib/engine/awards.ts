import type { EntryOf } from '@/lib/ledger/entries';
import type { HouseValues, Values } from '@/lib/ledger/file';
import { oneOf, quoted } from '@/lib/words';
import { hasDied, type Life } from './life';
import type { Pack } from './pack';
import type { Steps } from './prompts';
import type { Offer } from './prompts/common';
import type { SheetContext } from './sheet';

/** What one `award` entry gives. */
export interface Award {
  amount: number;
  /** The id of one of its kind's options. */
  of?: string;
}

/** As much of an `award` entry as playing it takes. */
export type AwardEntry = Pick<EntryOf<'award'>, 'seq' | 'award' | 'amount' | 'of'>;

interface Holder<P extends Pack> {
  values: Values;
  tables: P['tables'];
}

/** How far a character is towards something that it can claim. */
export interface Earned {
  /** The id of one of its kind's options. */
  of: string;
  label: string;
  /** "Level 3". */
  gives: string;
  /** The amount that a claim would take. It is below 0 where what was spent has since been taken back. */
  has: number;
  needs: number;
  /** Why no amount is enough, as a sentence. */
  closed?: string;
}

/** Something that a character can be given after its creation. */
export interface AwardKind<P extends Pack = Pack, House extends HouseValues = HouseValues> {
  id: string;
  /** "Experience". */
  name: string;
  /** A sentence or two for the GM who gives it. */
  help: string;
  /** The book's own number for the rule. Without one, it is marked as a house rule. */
  rule?: string;
  /** Without it, the amount is always 1. `unit` follows the number, as in "3 XP", and `one` is its singular. */
  amount?: { min: number; max: number; usual: number; unit: string; one?: string };
  /** Words an amount that is no count of its unit: "Level 3". */
  inWords?(amount: number): string;
  /** What it can be given in, such as an environ. List those that are closed too, since they name past awards. */
  options?(holder: Holder<P>): Offer[];
  /** Why this character cannot have it, as a sentence. */
  whyNot?(holder: Holder<P>, award: Award): string | undefined;
  /** The player takes it, with what they earned in play. It always opens a phase, so that the GM approves it. */
  claimed?: true;
  /** For one that is claimed: what play has earned, less what `values` show to be spent. */
  earned?(holder: Holder<P> & Pick<SheetContext, 'play'>): Earned[];
  /** Its amount is a starting level. It can be given to a draft, which then plays it before its first approval. */
  starting?: true;
  /** What its step ids begin with, in place of `award/SEQ`. The game must then keep them unique in a life. */
  prefix?: string;
  /** Writes the award to the life. If it asks for a roll or a choice, it opens a phase. `step` adds the prefix. */
  grow(life: Life<P, House>, award: Award & { step(name: string): string }): Steps | void;
}

type Awarding = { awards?: readonly AwardKind[] };

export const awardKind = ({ awards }: Awarding, id: string): AwardKind | undefined =>
  awards?.find((kind) => kind.id === id);

export function amountProblem(
  { name, amount: range, inWords }: AwardKind,
  amount: number,
): string | undefined {
  if (!range) return amount === 1 ? undefined : `${name} is awarded one at a time.`;
  if (Number.isInteger(amount) && amount >= range.min && amount <= range.max) return undefined;
  if (inWords) return `${name} is a whole number from ${range.min} to ${range.max}.`;
  return `An award is a whole number from ${range.min} to ${range.max} ${range.unit}.`;
}

/** Why a character cannot have the award, if it cannot. */
export function awardProblem(kind: AwardKind, holder: Holder<Pack>, award: Award): string | undefined {
  const options = kind.options?.(holder);
  const option = options?.find(({ id }) => id === award.of);
  if (!options && award.of !== undefined) return `${kind.name} is not awarded in ${quoted(award.of)}.`;
  if (options && !option) return `${kind.name} is awarded in ${oneOf(options.map(({ label }) => label))}.`;
  return amountProblem(kind, award.amount) ?? option?.closed ?? kind.whyNot?.(holder, award);
}

/** Plays awards in order. One that the life can no longer have does nothing. */
export function* playAwards(system: Awarding, life: Life, entries: readonly AwardEntry[]): Steps {
  if (hasDied(life.values)) return;
  for (const { seq, award, amount, of } of entries) {
    const kind = awardKind(system, award);
    if (!kind || awardProblem(kind, life, { amount, of })) continue;
    life.cause = life.told = undefined;
    life.awards.push({ seq, changesBefore: life.changes.length });
    life.begin({ id: 'growth', title: kind.name, rule: kind.rule ?? 'House rule', era: 'In play' });
    const prefix = `${kind.prefix ?? `award/${seq}`}/`;
    const steps = kind.grow(life, { amount, of, step: (name) => prefix + name });
    for (let next = steps?.next(); next && !next.done; next = steps?.next(yield next.value)) {
      if (!next.value.step.startsWith(prefix))
        throw new Error(`The step ${next.value.step} of an award does not begin with ${prefix}`);
    }
  }
}
