import { awardKind, type Earned } from '@/lib/engine/awards';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { underWay } from '@/lib/engine/character/phase';
import type { SheetContext } from '@/lib/engine/sheet';
import { Refusal } from '@/lib/refusal';
import { counted, quoted } from '@/lib/words';
import type { Db } from '../../db/transact';
import type { CommandContext } from '../character/command-context';
import { sendCommand, type Outcome } from '../character/commands';
import { playTotals } from '../character/play-totals';
import { readCharacter, totalsInPlay } from '../character/stored-character';

export interface ClaimView extends Earned {
  award: string;
  houseRule: boolean;
}

/** What an open phase spends is spent already. */
function earnedBy(character: Character, play: SheetContext['play']): ClaimView[] {
  const { values, tables } = replayOf(underWay(character)).life;
  return (character.standing.game.system.awards ?? []).flatMap(({ id, rule, earned }) =>
    (earned?.({ values, tables, play }) ?? []).map((each) => ({ ...each, award: id, houseRule: !rule })),
  );
}

/** What a character has begun to earn. */
export async function listClaims(db: Db, characterId: string): Promise<ClaimView[]> {
  const stored = await readCharacter(db, characterId);
  if (stored.character.status !== 'approved') return [];
  return earnedBy(stored.character, totalsInPlay(stored))
    .filter(({ has, closed }) => has !== 0 && !closed)
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
}

/**
 * What has been spent is read from the ledger that the claim is added to, so of two at once the later finds nothing
 * left. A roll that is rejected meanwhile leaves a debt, just as one that is rejected afterwards does.
 */
export async function claim(
  context: CommandContext,
  { award, of, order }: { award: string; of: string; order: string },
): Promise<Outcome> {
  const play = await playTotals(context.runtime.db, context.characterId);
  return sendCommand(context, (character) => {
    const earned = earnedBy(character, play).find((each) => each.award === award && each.of === of);
    if (!earned) throw new Refusal(`There is no ${quoted(award)} in ${quoted(of)} to claim.`);
    const { label, gives, has, needs, closed } = earned;
    // A repeat goes on, to be told that it has been made.
    if (!character.entries.some((entry) => entry.kind === 'award' && entry.order === order)) {
      const { one = 'point', unit } = awardKind(character.standing.game.system, award)?.amount ?? {};
      if (closed) throw new Refusal(closed);
      if (has < needs)
        throw new Refusal(`${gives} takes ${counted(needs, one, unit)}, and ${label} has ${has}.`);
    }
    return [{ kind: 'award', award, amount: has, of, order }];
  });
}
