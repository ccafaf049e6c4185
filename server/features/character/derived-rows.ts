import { replayOf, type Character } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { faultMetBy } from '@/lib/engine/character/fault';
import { isDead, underWay } from '@/lib/engine/character/phase';
import {
  openRequests,
  sentBack,
  verdictOf,
  waitingRolls,
  type Verdict,
} from '@/lib/engine/character/verdicts';
import { isDiceEntry, type DiceEntry } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import type { RollChanges, RollRow, Summary } from '../../db/characters';

// What is stored beside a ledger and follows from it, so that lists and the audit need replay nothing.

/** Where a draft or an open phase has got to. */
export function progressOf(character: Character): Omit<Summary, 'status' | 'dead' | 'headline'> {
  const { life, prompt } = replayOf(underWay(character));
  return {
    phase: (character.status === 'approved' && character.phase?.status) || null,
    chapterId: prompt ? life.chapter.id : null,
    chapter: prompt ? life.chapter.title : null,
    fault: faultMetBy(character) ?? null,
    waitingRolls: waitingRolls(character).length,
    openRequests: openRequests(character).length,
    sentBack: sentBack(character),
  };
}

/** A headline may quote only a text that is `binding`, which no edit can change. */
export function summaryOf(character: Character, texts: Texts = {}): Summary {
  const { life } = replayOf(character);
  const { system, rules } = character.standing.game;
  const { tables } = rules.pack;
  return {
    status: character.status,
    headline:
      system.headline?.(life.values, tables) ??
      system.sheet(life.values, tables, { texts, play: {} }).headline,
    dead: isDead(character) || diedInService(character),
    ...progressOf(character),
  };
}

export const rollRow = (
  source: Pick<RollRow, 'campaignId' | 'ledgerId' | 'characterId' | 'ownerId'>,
  { seq, by, step, kind, dice, faces }: DiceEntry,
  verdict: Verdict,
): RollRow => ({
  ...source,
  seq,
  byId: by,
  step,
  kind,
  dice: JSON.stringify(dice),
  faces: JSON.stringify(faces),
  verdict,
});

/** What a command has changed in the audit's index of rolls. */
export function rollChanges(campaignId: string, before: Character, after: Character): RollChanges {
  const verdicts = new Map<Verdict, number[]>();
  const mayDiffer =
    after.fates !== before.fates || after.status !== before.status || !after.phase !== !before.phase;
  for (const roll of mayDiffer ? before.entries.filter(isDiceEntry) : []) {
    const verdict = verdictOf(after, roll);
    if (verdict !== verdictOf(before, roll))
      verdicts.set(verdict, [...(verdicts.get(verdict) ?? []), roll.seq]);
  }
  const added = after.entries
    .slice(before.entries.length)
    .filter(isDiceEntry)
    .map((roll) => rollRow({ campaignId, ledgerId: after.opening.character }, roll, verdictOf(after, roll)));
  return { added, verdicts };
}
