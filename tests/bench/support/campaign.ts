import { randomUUID } from 'node:crypto';
import { autoplay } from '@/lib/lab/autoplay';
import { perform } from '@/lib/engine/character/perform';
import { verdictOf } from '@/lib/engine/character/verdicts';
import { rulesHashOf } from '@/lib/engine/system';
import { bodyOf, link } from '@/lib/ledger/chain';
import { isDiceEntry } from '@/lib/ledger/entries';
import { currentGame } from '@/server/features/rules/campaign-rules';
import { entryJson, newKey } from '@/server/db/ledgers';
import { rollRow, summaryOf } from '@/server/features/character/derived-rows';
import { makeUser } from '../../api/support/people';

const PLAYERS = 8;
export const STAMP = { at: '2026-01-01T00:00:00.000Z', by: 'someone' };

const submit = (character) => perform(character, { kind: 'submit' }, STAMP);

const ENDINGS = {
  approved: (character) =>
    perform(submit(character), { kind: 'approve', target: character.entries.length }, STAMP),
  submitted: submit,
  sentBack: (character) =>
    perform(character, { kind: 'reject-roll', target: character.entries.findLast(isDiceEntry).seq }, STAMP),
  abandoned: (character) => perform(character, { kind: 'abandon' }, STAMP),
};

/** Four in ten await the GM, so the inbox's backlog grows with the campaign. */
const MIX = [...Array(5).fill('approved'), 'submitted', ...Array(3).fill('sentBack'), 'abandoned'];

/** Whole lives, until they have so many rolls between them. */
function livesWith(game, rolls) {
  const lives = [];
  for (let made = 0; made < rolls;) {
    const life = ENDINGS[MIX[lives.length % MIX.length]](autoplay(game, `life ${lives.length}`, STAMP));
    made += life.entries.filter(isDiceEntry).length;
    lives.push(life);
  }
  return lives;
}

/** The rows of a life, chained afresh as another character's. Playing each one would take many minutes. */
export function rowsOf(life, campaignId, ownerId, attempt, updatedAt) {
  const id = randomUUID();
  let last;
  const entries = life.entries.map((entry) => {
    const body = { ...bodyOf(entry), ...(!last && { character: id, origin: 'campaign', attempt }) };
    return (last = link(last, body, { ...STAMP, by: ownerId }));
  });
  const place = { campaignId, ledgerId: id, characterId: id, ownerId };
  return {
    ledger: { id, campaignId, secretKey: newKey(), length: entries.length, head: last.hash },
    entry: entries.map((entry) => ({ ledgerId: id, seq: entry.seq, json: entryJson(entry) })),
    text: { ledgerId: id, id: 'name', value: `Recruit ${attempt}` },
    character: {
      id,
      campaignId,
      ownerId,
      openerId: ownerId,
      ...summaryOf(life),
      rulesHash: rulesHashOf(life.standing.game),
      attempt,
      updatedAt,
    },
    roll: entries.filter(isDiceEntry).map((roll) => rollRow(place, roll, verdictOf(life, roll))),
  };
}

export async function storeRows(db, rows) {
  for (const table of Object.keys(rows[0]))
    await db[table].createMany({ data: rows.flatMap((row) => row[table]) });
}

/** A HardNova campaign with a thousand rolls, so many times over. */
export async function campaignOf(server, thousands) {
  const gm = await makeUser(server, 'GM');
  const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'hardnova' });
  const players = [];
  for (let count = 0; count <= PLAYERS; count++) {
    const player = await makeUser(server, `Player ${count}`);
    const seat = await server.db.member.create({ data: { campaignId, userId: player.id, role: 'player' } });
    players.push({ ...player, seat: seat.id });
  }
  const newcomer = players.pop();

  const lives = livesWith(await currentGame(server.db, campaignId), 1_000);
  let rows;
  for (let copy = 0; copy < thousands; copy++) {
    rows = lives.map((life, place) => {
      const number = copy * lives.length + place + 1;
      return rowsOf(life, campaignId, players[place % PLAYERS].seat, number, new Date(number * 1000));
    });
    await storeRows(server.db, rows);
  }
  return { campaignId, gm, player: players[0], newcomer, characterId: rows[0].ledger.id };
}
