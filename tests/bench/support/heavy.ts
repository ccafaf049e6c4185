import { randomUUID } from 'node:crypto';
import seedrandom from 'seedrandom';
import { replayOf } from '@/lib/engine/character/character';
import { autoplay } from '@/lib/lab/autoplay';
import { autoAnswer } from '@/lib/engine/prompts';
import { load, perform } from '@/lib/engine/character/perform';
import { isDiceEntry } from '@/lib/ledger/entries';
import { currentGame } from '@/server/features/rules/campaign-rules';
import { makeUser } from '../../api/support/people';
import { rowsOf, STAMP, storeRows } from './campaign';
import { LARGE_PACK_CASES } from './large-pack';
import { withServer } from './world';

/**
 * Each is given the GM (`api`, and `fetched` for a path) and the world. It does what is not to be timed, and returns
 * the request.
 */
export const CASES = {
  'Party page of 60':
    ({ api }, { party }) =>
    () =>
      api.campaign.party({ campaignId: party }),
  'Party CSV of 40':
    ({ fetched }, { party }) =>
    () =>
      fetched(`/api/campaigns/${party}/export/csv`),
  'Party PDF of 10':
    ({ fetched }, { table }) =>
    () =>
      fetched(`/api/campaigns/${table}/export/pdf`),
  'Every roll as CSV':
    ({ fetched }, { party }) =>
    () =>
      fetched(`/api/campaigns/${party}/rolls.csv`),
  'Inbox, with its 20 characters in one batch':
    ({ api, fetched }) =>
    async () => {
      const { toReview } = await api.inbox.get();
      const input = JSON.stringify({ ...toReview.map(({ id }) => ({ characterId: id })) });
      await fetched(
        `/api/trpc/${toReview.map(() => 'character.get')}?batch=1&input=${encodeURIComponent(input)}`,
      );
    },
  'Luck report':
    ({ api }, { party }) =>
    () =>
      api.audit.luck({ campaignId: party }),
  'Account’s data file':
    ({ fetched }) =>
    () =>
      fetched('/api/account/export'),
  'Crew of 20 NPCs':
    ({ api }, { crews }) =>
    () =>
      api.npc.make({ campaignId: crews, order: randomUUID(), count: 20 }),
  'Character with 700 undos':
    ({ api }, { undone }) =>
    () =>
      api.character.get({ characterId: undone }),
  'Character with 700 rulings':
    ({ api }, { overruled }) =>
    () =>
      api.character.get({ characterId: overruled }),
  ...LARGE_PACK_CASES,
};

const act = (life, given) => perform(life, given, STAMP);
const submitted = (life) => act(life, { kind: 'submit' });
const approved = (life) => act(submitted(life), { kind: 'approve', target: life.entries.length });

/** Its last choice is made and undone, with a new answer each time where it has so many. */
function withUndos({ standing: { game }, entries }, count) {
  const last = entries.findLastIndex(({ kind }) => kind === 'answer');
  let life = load(game, entries.slice(0, last));
  const { prompt } = replayOf(life);
  const random = seedrandom('undos');
  for (let done = 0; done < count; done++) {
    life = act(life, { kind: 'answer', step: prompt.step, value: autoAnswer(prompt, random) });
    life = act(life, { kind: 'undo', target: life.entries.length - 1 });
  }
  return life;
}

/** Its last roll is set again and again, to faces at random. */
function withRulings(life, count) {
  const random = seedrandom('rulings');
  for (let done = 0; done < count; done++) {
    const { step, dice, seq } = replayOf(life).trail.findLast(({ entry }) => isDiceEntry(entry)).entry;
    const faces = dice.map((sides) => 1 + Math.floor(random() * sides));
    life = act(life, { kind: 'set-roll', step, faces, target: seq });
  }
  return life;
}

/** One GM's Novarion campaigns, whose characters are all the GM's own, and a bystander with a campaign elsewhere. */
export const makeHeavyWorld = (data) =>
  withServer(data, async (server) => {
    const [gm, bystander] = [await makeUser(server, 'GM'), await makeUser(server, 'Bystander')];
    const create = async ({ api }) => (await api.campaign.create({ name: 'Rim', system: 'novarion' })).id;
    const [party, table, crews, odd] = [
      await create(gm),
      await create(gm),
      await create(gm),
      await create(gm),
    ];

    async function store(campaignId, lives) {
      const seat = await server.db.member.findFirst({ where: { campaignId } });
      const rows = lives.map((life, place) => rowsOf(life, campaignId, seat.id, place + 1, new Date()));
      await storeRows(server.db, rows);
      return rows.map(({ ledger }) => ledger.id);
    }

    const game = await currentGame(server.db, party);
    const lives = Array.from({ length: 60 }, (_, seed) => autoplay(game, `heavy ${seed}`, STAMP));
    const [longest] = lives.toSorted((a, b) => b.entries.length - a.entries.length);
    await store(party, [...lives.slice(0, 40).map(approved), ...lives.slice(40).map(submitted)]);
    await store(table, lives.slice(0, 10).map(approved));
    const [undone, overruled] = await store(odd, [withUndos(longest, 700), withRulings(longest, 700)]);
    return {
      ...{ party, table, crews, undone, overruled },
      gm: { id: gm.id },
      bystander: { id: bystander.id, campaignId: await create(bystander) },
    };
  });
