import { replayOf } from '@/lib/engine/character/character';
import type { Actor, Party, PartyMemberRef, PartySheet, PlayRules } from '@/lib/engine/play/move';
import { Refusal } from '@/lib/refusal';
import type { Prisma } from '../../db/generated/client';
import type { Queries } from '../../db/transact';
import { maySee, NOT_NPC, type Ownership, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { loadAhead, loadCharacter, tipOf } from '../character/character-cache';
import { NAMED, nameOf } from '../character/character-list';
import { namesIn, partyTotals, playTotals } from '../character/play-totals';
import { textsOf } from '../character/texts';

// Those who have running totals, as a game's rules for play take them.

export interface HeldCharacter extends Ownership {
  actor: Actor;
  /** Of the revision that it is pinned to. */
  rules?: PlayRules;
  approved: boolean;
  /** Brought in, and waiting to be accepted. */
  offered: boolean;
  /** Dead or alive. */
  retired: boolean;
  brought: boolean;
  /** Whether it has a whole sheet, approved or not. */
  finished: boolean;
  /** The last hash of its ledger. */
  sheet: string;
}

export async function inPlay(db: Queries, where: Prisma.CharacterWhereInput): Promise<PartyMemberRef[]> {
  const rows = await db.character.findMany({
    where: { ...where, status: 'approved' },
    orderBy: { id: 'asc' },
    select: { id: true, headline: true, ...NAMED },
  });
  return rows
    .map((row) => ({ id: row.id, name: nameOf(row) || row.headline }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** NPCs are not in the party, so none is ever offered as a companion. */
export const partyOf = (db: Queries, campaignId: string, ownerId?: string): Promise<PartyMemberRef[]> =>
  inPlay(db, { campaignId, ownerId, ...NOT_NPC });

/** A character whose ledger is damaged is left out, so that it does not hold up the rest. */
export async function partySheets(db: Queries, seat: Seat): Promise<(PartySheet & { id: string })[]> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, status: 'approved', ...NOT_NPC },
    orderBy: { id: 'asc' },
    select: {
      id: true,
      ownerId: true,
      npc: true,
      ledger: { select: { id: true, length: true, head: true } },
    },
  });
  loadAhead(db, rows);
  const sheets: (PartySheet & { id: string })[] = [];
  for (const { id, ledger, ...ownership } of rows) {
    try {
      const { values, tables } = replayOf(await loadCharacter(db, ledger)).life;
      sheets.push({ id, values, tables, closed: !maySee(seat, ownership) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return sheets;
}

export async function readHolder(db: Queries, id: string): Promise<HeldCharacter> {
  const { ledger, campaignId, ownerId, npc, status, headline } = await db.character.findUniqueOrThrow({
    where: { id },
    include: { ledger: { select: { id: true, length: true, head: true, texts: true } } },
  });
  const character = await loadCharacter(db, ledger);
  const { life, prompt } = replayOf(character);
  const texts = textsOf(ledger.texts);
  const [play, partyPlay] = [await playTotals(db, id), await partyTotals(db, campaignId)];
  const names = await namesIn(db, campaignId, Object.keys({ ...play, ...partyPlay }));
  const { values, tables, house } = life;
  return {
    actor: { id, name: texts.name || headline, values, tables, house, texts, play, partyPlay, names },
    rules: character.standing.game.system.play,
    ownerId,
    npc,
    approved: status === 'approved',
    offered: status === 'submitted' && !!character.unaccepted,
    retired: status === 'retired',
    brought: character.opening.kind === 'bring',
    finished: !prompt,
    sheet: tipOf(character).head,
  };
}

/** The party's own totals, under the campaign's rules. */
export async function readPartyHolder(
  db: Queries,
  campaignId: string,
): Promise<{ party: Omit<Party, 'members'>; rules?: PlayRules }> {
  const { system, rules } = await currentGame(db, campaignId);
  const play = await partyTotals(db, campaignId);
  const names = await namesIn(db, campaignId, Object.keys(play));
  return { party: { play, names, tables: rules.pack.tables }, rules: system.play };
}
