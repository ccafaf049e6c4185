import { diceNotation, poolNotation } from '@/lib/dice/notation';
import { droppedIndexes } from '@/lib/dice/reading';
import { facesAt, modifierIn } from '@/lib/dice/sum';
import { verdictOf } from '@/lib/engine/character/verdicts';
import { logOf } from '@/lib/views/log';
import { auditExcerpt, auditLedger, type Fault } from '@/lib/ledger/audit';
import { isDiceEntry, type DiceEntry } from '@/lib/ledger/entries';
import type { Db } from '../../db/transact';
import { yieldToEventLoop } from '../../pauses';
import { seatInCampaign, type Seat } from '../../access/seats';
import { FORMER_MEMBER, memberNames } from '@/server/access/member-names';
import { readableTexts } from '../character/private-texts';
import { listRolls, type RollFilter, type RollPlace } from './rolls';
import { readCharacter } from '../character/stored-character';

/** docs/audit.md says what each means. */
export const COLUMNS = [
  'at',
  'player',
  'character',
  'phase',
  'step',
  'title',
  'dice',
  'faces',
  'result',
  'source',
  'verdict',
  'reason',
  'check',
  'ledger',
  'seq',
  'key',
  'nonce',
  'hash',
  'modifier',
  'total',
  'reading',
  'dropped',
] as const;

export type RollRecord = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** Gives the record of one of a ledger's rolls, or nothing if the ledger has no such roll. */
type RecordReader = (seq: number) => RollRecord | undefined;

const BATCH = 200;

const SOURCES = { roll: 'server', 'typed-roll': 'typed', 'set-roll': 'ruling' };

const fromEntry = (roll: DiceEntry, fault: Fault | undefined): RollRecord => ({
  at: roll.at,
  player: roll.by,
  step: roll.step,
  dice: diceNotation(roll.dice),
  faces: roll.faces.join(' '),
  source: SOURCES[roll.kind],
  check: fault ? `FAILED at entry ${fault.seq}: ${fault.problem}` : 'ok',
  hash: roll.hash,
  ...(roll.kind === 'roll' && { key: roll.key, nonce: roll.nonce }),
});

async function characterRecords(db: Db, seat: Seat, id: string): Promise<RecordReader> {
  const stored = await readCharacter(db, id, { check: true });
  const [{ character }, texts] = [stored, readableTexts(seat, stored)];
  const log = logOf(character, texts);
  const fault = auditLedger(character.entries);
  return (seq) => {
    const [roll, line] = [character.entries[seq], log[seq]];
    if (!isDiceEntry(roll) || line?.kind !== 'roll') return undefined;
    const { title, outcome: result, reason, faces, reading, total } = line;
    const verdict = verdictOf(character, roll);
    return {
      ...fromEntry(roll, fault),
      character: texts.name,
      title,
      result,
      verdict,
      reason,
      modifier: modifierIn(line),
      total,
      reading: reading && poolNotation(line),
      dropped: facesAt(faces, droppedIndexes(faces, reading)).join(' '),
    };
  };
}

function playRecord({ play, seq }: RollPlace): RollRecord | undefined {
  const roll = play?.entries.find((entry) => entry.seq === seq);
  if (!play || roll?.kind !== 'roll') return undefined;
  return {
    ...fromEntry(roll, auditExcerpt(play.entries)),
    character: play.actor,
    title: [play.label, play.title].filter(Boolean).join(': '),
    result: play.result,
    verdict: play.rejection ? 'rejected' : 'standing',
    reason: play.rejection,
    dropped: facesAt(roll.faces, play.dropped ?? []).join(' '),
  };
}

async function recordsAt(db: Db, seat: Seat, places: readonly RollPlace[]): Promise<RollRecord[]> {
  const readers = new Map<string, Promise<RecordReader>>();
  const records: RollRecord[] = [];
  for (const place of places) {
    const { ledgerId, seq, inPlay } = place;
    let record: RollRecord | undefined;
    try {
      if (!inPlay && !readers.has(ledgerId)) readers.set(ledgerId, characterRecords(db, seat, ledgerId));
      record = inPlay ? playRecord(place) : (await readers.get(ledgerId))?.(seq);
    } catch {
      // A changed entry can be of any shape. Its row says that it failed, and the download goes on.
    }
    record ??= { check: 'FAILED: its ledger cannot be read.' };
    records.push({ ...record, phase: inPlay ? 'play' : 'creation', ledger: ledgerId, seq });
    await yieldToEventLoop();
  }
  return records;
}

/** Every roll that the filter finds, the newest first, read from its ledger and checked. */
export async function* rollRecords(
  db: Db,
  { userId, campaignId }: Seat,
  filter: RollFilter,
): AsyncGenerator<RollRecord> {
  const names = await memberNames(db, campaignId);
  let cursor: number | undefined;
  do {
    await yieldToEventLoop();
    // A member who is removed during a download gets no more of it.
    const seat = await seatInCampaign(db, userId, campaignId);
    const { items, nextCursor } = await listRolls(db, seat, filter, cursor, BATCH);
    for (const record of await recordsAt(db, seat, items))
      yield { ...record, player: names.get(String(record.player)) ?? FORMER_MEMBER };
    cursor = nextCursor;
  } while (cursor !== undefined);
}
