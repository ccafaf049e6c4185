import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withRuntime } from '@/server/boot';
import { readSettings } from '@/server/settings';
import { moveInput } from '../../api/support/moves';
import { Playing } from '../../api/support/play';
import { seatTable } from './http';
import { checkLedgers } from './ledgers';
import { Muster } from './process';
import { apiOverSocket } from './socket';

const PLAYERS = 4;

/** Plays characters and makes rolls in play over sockets, without a pause, and notes all that the server acknowledges. */
class Load {
  /** By ledger: how many commands it has taken, and every entry that it has shown. */
  ledgers = new Map();
  acknowledged = 0;
  /** Calls that a kill cut off, and those of them that had been stored all the same. */
  cutOff = 0;
  storedUnheard = 0;
  stopping = false;
  /** Settles when the server is up. */
  up = Promise.resolve();

  /** As a browser does, sends the same call again until it is answered. Any refusal is a failure. */
  persist = async (call) => {
    for (let cut = false; ; cut = true) {
      await this.up;
      try {
        const result = await call();
        if (result?.stale) assert(cut, `A command that was sent once came too late: ${result.stale}`);
        if (result?.stale) this.storedUnheard++;
        return result;
      } catch (error) {
        if (error.data || error instanceof assert.AssertionError) throw error;
        if (!cut) this.cutOff++;
        await sleep(10);
      }
    }
  };

  note(id, entries) {
    const held = this.ledgers.get(id) ?? { commands: 0, hashes: new Map() };
    this.ledgers.set(id, held);
    held.commands++;
    this.acknowledged++;
    for (const { seq, hash } of entries) {
      assert.equal(hash, held.hashes.get(seq) ?? hash, `Entry ${seq} of ${id} has changed`);
      held.hashes.set(seq, hash);
    }
  }

  async live(player, campaignId) {
    const character = await Playing.start(player, campaignId);
    this.note(character.characterId, character.view.ledger);
    while (character.view.turn && !this.stopping) {
      const { api } = player;
      const outcome = await (character.view.turn.kind === 'roll'
        ? api.character.roll(character.rollInput())
        : api.character.answer(character.answerInput()));
      character.view = outcome.character;
      this.note(character.characterId, character.view.ledger);
    }
  }

  async play(player, campaignId) {
    while (!this.stopping) {
      await this.live(player, campaignId);
      for (let roll = 0; roll < 3; roll++) {
        const { ledger } = await player.api.play.make(
          await moveInput(player, campaignId, 'plain', { notation: '2d6' }),
        );
        this.note(ledger.id, ledger.tail);
      }
    }
  }
}

/** The rolls of a batch share a nonce, and every other command makes one entry of these kinds. */
const commandsIn = (entries) =>
  entries[0].kind === 'open-play'
    ? entries.filter(({ kind }) => kind === 'move').length
    : new Set(entries.map(({ nonce, seq }) => nonce ?? seq)).size;

async function compare(load, db) {
  const stored = await checkLedgers(db);
  assert.deepEqual([...stored.keys()].sort(), [...load.ledgers.keys()].sort());
  for (const [id, { commands, hashes }] of load.ledgers) {
    const entries = stored.get(id);
    for (const [seq, hash] of hashes)
      assert.equal(entries[seq]?.hash, hash, `Entry ${seq} of ${id} was lost`);
    assert.equal(commandsIn(entries), commands, `${id} does not hold each of its commands once`);
  }
  return stored.size;
}

/** Kills a server under load, and throws unless all that it acknowledged is stored once, in ledgers that verify. */
export async function killUnderLoad(settings, kills) {
  const muster = await new Muster(settings).start();
  const load = new Load();
  try {
    const { campaignId, players } = await seatTable(muster, PLAYERS);
    const playing = Promise.all(
      players.map(({ cookie }) =>
        load.play({ api: apiOverSocket(muster, cookie, load.persist) }, campaignId),
      ),
    );
    for (let kill = 0; kill < kills; kill++) {
      const due = load.acknowledged + 10 + Math.random() * 50;
      while (load.acknowledged < due) await Promise.race([playing, sleep(5)]);
      await sleep(Math.random() * 50);
      await (load.up = muster.stop('SIGKILL').then(() => muster.start()));
    }
    load.stopping = true;
    await playing;
  } finally {
    load.up = new Promise(() => {});
    await muster.stop('SIGKILL');
  }
  const ledgers = await withRuntime(readSettings(settings), ({ db }) => compare(load, db));
  const { acknowledged, cutOff, storedUnheard } = load;
  return { kills, acknowledged, cutOff, storedUnheard, ledgers };
}
