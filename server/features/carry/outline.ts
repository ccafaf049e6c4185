import { z } from 'zod';
import type { System } from '@/lib/engine/system';
import type { Entry } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { counted, quoted } from '@/lib/words';
import { REPEATABLE, REPEATABLE_IN_WORDS } from '../../access/allowances';

const outline = z.object({ rules: z.object({ system: z.string() }), ledger: z.array(z.unknown()) });
const withKind = z.object({ kind: z.string() });

/** Each correction replays the additions, so the time that a ledger takes to verify grows with their product. */
const ADDITIONS: readonly Entry['kind'][] = ['award', 'adjust', 'benefit'];
const CORRECTIONS: readonly Entry['kind'][] = [
  'remove-award',
  'remove-adjustment',
  'remove-benefit',
  'repin',
];

/** The limit that a ledger is past, if it is past one. */
function limitPassed(ledger: readonly unknown[]): string | undefined {
  if (ledger.length > LIMITS.broughtEntries)
    return `${counted(LIMITS.broughtEntries, 'entry', 'entries')} in its ledger`;
  const kinds = ledger.map((entry) => withKind.safeParse(entry).data?.kind);
  const count = (among: readonly unknown[]): number => kinds.filter((kind) => among.includes(kind)).length;
  if (count(['award']) > LIMITS.awards) return counted(LIMITS.awards, 'award');
  if (count(REPEATABLE) > LIMITS.gmEntries) return REPEATABLE_IN_WORDS;
  const [additions, corrections] = [count(ADDITIONS), count(CORRECTIONS)];
  if (additions * corrections <= LIMITS.broughtReplays) return undefined;
  const most = counted(Math.floor(LIMITS.broughtReplays / additions), 'removal');
  return `${most} or changes of rules beside its ${counted(additions, 'award')}, adjustments and benefits. This one has ${corrections}`;
}

const gameInWords = ({ describedBy, name }: System): string =>
  describedBy ? `a GM’s own game named “${name}”` : name;

/** Two game files are versions of one game if they have its name. A GM is shown how they differ. */
export const isSameGame = (one: { name: string }, other: { name: string }): boolean =>
  one.name.toLowerCase() === other.name.toLowerCase();

export function checkSameGame(own: System, system: System): void {
  if (system.describedBy && !isSameGame(own, system))
    throw new Refusal(`That character is for ${gameInWords(own)}, and this campaign plays “${system.name}”.`);
}

/** What can be refused without verifying. Anything that is malformed is left for the verifier to name. */
export function checkOutline(file: unknown, system: System): void {
  const { rules, ledger } = outline.safeParse(file).data ?? {};
  if (!rules || !ledger) return;
  if (rules.system !== system.id) {
    const known = SYSTEMS.find(({ id }) => id === rules.system);
    const game = known?.describedBy ? 'a GM’s own game' : (known?.name ?? quoted(rules.system));
    throw new Refusal(`That character is for ${game}, and this campaign plays ${gameInWords(system)}.`);
  }
  const limit = limitPassed(ledger);
  if (limit) throw new Refusal(`A character that is brought in has at most ${limit}.`);
}
