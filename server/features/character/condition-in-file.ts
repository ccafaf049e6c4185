import { replayOf } from '@/lib/engine/character/character';
import type { FileCondition } from '@/lib/ledger/file';
import { vitalsOf } from '@/lib/views/vitals';
import type { Queries } from '../../db/transact';
import { namesIn, partyTotals } from './play-totals';
import { totalsInPlay, type StoredCharacter } from './stored-character';

/** Nothing, until play has changed the character. */
export async function conditionInFile(
  db: Queries,
  stored: StoredCharacter,
): Promise<FileCondition | undefined> {
  const { id, campaignId, character, names = {} } = stored;
  const totals = totalsInPlay(stored);
  if (Object.keys(totals).length === 0) return undefined;
  const { values, tables } = replayOf(character).life;
  const partyPlay = await partyTotals(db, campaignId);
  const allNames = { ...names, ...(await namesIn(db, campaignId, Object.keys(partyPlay))) };
  const actor = { id, name: '', values, tables, texts: {}, play: totals, partyPlay, names: allNames };
  const { tracks, states } = vitalsOf(character.standing.game.system.play, actor);
  return {
    verified: false,
    totals,
    names,
    tracks: tracks.map(({ id, name, value, max }) => ({
      id,
      name,
      value,
      ...(max !== undefined && { max }),
    })),
    states: states.map(({ name }) => name),
  };
}
