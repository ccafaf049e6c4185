import { bringsOf, isLeftBehind } from '@/lib/engine/character/bringing';
import type { Character } from '@/lib/engine/character/character';
import { PHASE_KINDS } from '@/lib/engine/character/phase';
import type { EntryOf } from '@/lib/ledger/entries';
import type { Attempts } from '@/lib/views/attempts';
import { earlierHistory } from '@/lib/views/brought';
import { departuresIn } from '@/lib/views/findings';
import { logOf, type LogLine } from '@/lib/views/log';
import { rulesCompared, type RulesCompared } from '@/lib/views/rules-compared';
import { memberNames } from '../../access/member-names';
import type { Db } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import { attemptsOf } from '../character/attempts/counts';
import { readCharacter } from '../character/stored-character';
import { currentGame } from '../rules/campaign-rules';
import { conditionInWords, readCondition } from './condition';
import { copiesOf } from './copies';

/** What this server knows of the campaign that a character came from. It is read afresh, so nothing of it is copied. */
export interface KnownSource {
  campaign: string;
  /** The name of the GM who approved it last. Null if that was on trust. */
  approvedBy: string | null;
  /** Whether the account that brought it in is, or was when it gave that approval, a GM there. */
  ownTable: boolean;
  attempts?: Attempts;
}

/** The first few of a list that may be very long. */
export interface Excerpt {
  lines: string[];
  more: number;
}

export interface BroughtReport extends Omit<RulesCompared, 'tables' | 'gameFile'> {
  origin: EntryOf<'bring'>['origin'];
  /** Unset for a file, and for a campaign that has since been deleted. */
  source?: KnownSource;
  /** Whether its ledger has an approval from before it came, which one from practice or the command line has not. */
  wasApproved: boolean;
  history: string[];
  tables: Excerpt;
  gameFile?: Excerpt;
  /** Each typed roll, ruling, adjustment, award, rejection and the like from before it came. */
  departures: Excerpt;
  /** What play had changed when it came. Nothing verifies this. */
  condition: Excerpt;
  /** Whether growth that had not been approved stayed behind. */
  leftGrowth: boolean;
  /** What has become of each other copy of it that this campaign has: a status, "dead" or "refused". */
  copies: string[];
}

const MAX_LINES = 200;

const excerptOf = (lines: string[]): Excerpt => ({
  lines: lines.slice(0, MAX_LINES),
  more: Math.max(0, lines.length - MAX_LINES),
});

/** Only a `bring` that this server wrote, as the latest is, can be taken at its word. */
async function knownSource(db: Db, { entries, opening }: Character): Promise<KnownSource | undefined> {
  if (opening.origin !== 'other-campaign') return undefined;
  const before = entries.slice(0, opening.seq);
  const id = before.findLast((entry) => 'character' in entry)?.character ?? '';
  const row = await db.character.findUnique({
    where: { id },
    select: { campaignId: true, campaign: { select: { name: true } } },
  });
  if (!row) return undefined;
  const approval = before.findLast(({ kind }) => kind === 'approve' || kind === 'approve-on-trust');
  const approver = approval?.kind === 'approve' ? approval.by : undefined;
  const { campaignId } = row;
  const ownSeats = await db.member.count({
    where: {
      campaignId,
      user: { members: { some: { id: opening.by } } },
      OR: [{ role: 'gm' }, { id: approver ?? '' }],
    },
  });
  return {
    campaign: row.campaign.name,
    approvedBy: approver ? ((await memberNames(db, campaignId)).get(approver) ?? 'a former member') : null,
    ownTable: ownSeats > 0,
    attempts: await attemptsOf(db, id),
  };
}

/** Leaves out each phase that stayed behind: its awards, and the rolls and verdicts from the first of them on. */
function linesThatCame(character: Character, log: readonly LogLine[]): LogLine[] {
  let inLeftPhase = false;
  return log.filter(({ seq, kind }) => {
    const left = isLeftBehind(character, seq);
    inLeftPhase = left || (inLeftPhase && kind !== 'bring');
    return !left && !(inLeftPhase && PHASE_KINDS.has(kind));
  });
}

/** What a GM should know of a character that was brought in. Null for one that was made here. */
export async function viewReport(db: Db, id: string): Promise<BroughtReport | null> {
  const { character, campaignId } = await readCharacter(db, id);
  const opening = bringsOf(character).at(-1);
  if (!opening) return null;
  const game = await currentGame(db, campaignId);
  const { tables, gameFile, ...rules } = await inTimeSlice(() =>
    rulesCompared(game)(character.standing.game),
  );
  const log = await inTimeSlice(() => logOf(character, {}).slice(0, opening.seq));
  const copies = await db.character.findMany({
    where: { ...copiesOf(character, campaignId), id: { not: id } },
    select: { status: true, dead: true, refused: true },
  });
  return {
    ...rules,
    origin: opening.origin,
    source: await knownSource(db, character),
    wasApproved: log.some(({ kind }) => kind === 'approve' || kind === 'approve-on-trust'),
    history: earlierHistory(character),
    tables: excerptOf(tables),
    gameFile: gameFile && excerptOf(gameFile),
    departures: excerptOf(departuresIn(log, linesThatCame(character, log))),
    condition: excerptOf(conditionInWords(character, await readCondition(db, campaignId, id))),
    leftGrowth: log.some(({ seq }) => character.fates.get(seq) === opening),
    copies: copies.map(({ status, dead, refused }) => (dead ? 'dead' : refused ? 'refused' : status)),
  };
}
