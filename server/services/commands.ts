import { setImmediate } from 'node:timers/promises';
import { commitmentTo } from '@/lib/dice/roll';
import { textsProblem } from '@/lib/engine/prompts/write';
import { replay } from '@/lib/engine/replay';
import { knowing, type Character } from '@/lib/engine/review/character';
import type { Act } from '@/lib/engine/review/decide';
import { perform } from '@/lib/engine/review/perform';
import { openRequests } from '@/lib/engine/review/verdicts';
import { rulesHashOf } from '@/lib/engine/system';
import { stakesOf, type Stakes } from '@/lib/engine/view/stakes';
import { reasonId, type Texts } from '@/lib/ledger/file';
import { Refusal, Stale } from '@/lib/refusal';
import { commit, untilWon, type Db } from '../db/transact';
import type { Runtime } from '../runtime';
import type { Seat } from './access';
import { currentGame } from './campaign-rules';
import { present, viewCharacter, type CharacterView } from './character-views';
import { writesOf, type Decided } from './command-writes';
import { newKey, remember, stampFor } from './ledgers';
import { announce, announceTo } from './live';
import { admit } from './policy';
import { holdCharacter, readCharacter, type Stored } from './stored-character';
import { postEntries } from './webhook/news';

/** An act as a client may ask for it. For a roll, the keys are the server's to add. */
export type Command =
  | Exclude<Act, { kind: 'roll' | 'rekey' | 'approve-on-trust' }>
  | { kind: 'roll'; step: string; commitment: string; nonce: string };

/** One command, or several that stand or fall together, made out from the character as it then is. */
type Commands = Command | ((character: Character) => Command[]);

/** What lies beside the entries: the reason for the first of them, or the texts of a `write` step. */
interface Words {
  reason?: string;
  texts?: Texts;
}

export interface CommandContext {
  runtime: Runtime;
  seat: Seat;
  characterId: string;
  bookmark?: string;
}

export interface Outcome {
  character: CharacterView;
  /** Set when the command came too late and changed nothing: says what had moved on. */
  stale?: string;
}

async function withCurrentRules(db: Db, seat: Seat, character: Character, seen: string): Promise<Character> {
  const game = await currentGame(db, seat.campaignId);
  if (rulesHashOf(game) !== seen) throw new Stale('The campaign’s rules have changed since you saw them.');
  return knowing(character, [game]);
}

/** A character and the key of its next roll. */
type Keyed = Omit<Decided, 'texts'>;

/** Reads the database, and writes nothing to it. */
async function carryOut(
  db: Db,
  seat: Seat,
  { character, secretKey }: Keyed,
  command: Command,
): Promise<Keyed> {
  const stamp = stampFor(seat);
  if (command.kind === 'roll') {
    const { step, commitment, nonce } = command;
    if (commitment !== character.commitment) throw new Stale('That roll has already been made, and stands.');
    const nextKey = newKey();
    const act = { kind: 'roll', step, key: secretKey, nonce, commit: commitmentTo(nextKey) } as const;
    return { character: perform(character, act, stamp), secretKey: nextKey };
  }
  const ready =
    command.kind === 'repin' ? await withCurrentRules(db, seat, character, command.rules) : character;
  const next = perform(ready, command, stamp);
  // A player who has asked the GM something has chosen to wait for the answer.
  const trusted =
    command.kind === 'submit' && seat.policy.mode === 'trust' && openRequests(next).length === 0;
  const approval = { kind: 'approve-on-trust', target: character.entries.length } as const;
  return { character: trusted ? perform(next, approval, stamp) : next, secretKey };
}

/** The texts that lie beside the first of the entries that a command has added. */
function textsFor(after: Character, first: number, { reason, texts = {} }: Words): Texts {
  const { prompt } = replay(after.standing).trail.findLast(({ entry }) => entry.seq === first) ?? {};
  const fields = prompt?.kind === 'write' ? prompt.fields : [];
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
  return {
    ...Object.fromEntries(fields.map(({ id }) => [id, texts[id] ?? ''])),
    ...(reason && { [reasonId(first)]: reason }),
  };
}

interface Done {
  before: Character;
  stored: Stored;
  /** Settled already. It is apart from the rest so that a stored command is announced even if this has failed. */
  reply: Promise<CharacterView>;
}

async function store(context: CommandContext, given: Commands, words: Words): Promise<Done> {
  const { runtime, seat, characterId: id } = context;
  const { db } = runtime;
  const held = await holdCharacter(db, id);
  const { character: before } = held.stored;
  const { batch } = replay(before.standing);
  let { ownerId } = held.stored;
  let keyed = { character: before, secretKey: held.secretKey };
  for (const command of typeof given === 'function' ? given(before) : [given]) {
    keyed = await carryOut(db, seat, keyed, command);
    admit(seat, before, batch, command);
    if (command.kind === 'hand-over') ownerId = command.to;
  }
  const { character, secretKey } = keyed;
  const texts = textsFor(character, before.entries.length, words);
  const stored = { ...held.stored, ownerId, character, texts: { ...held.stored.texts, ...texts } };
  const committed = commit(db, writesOf(seat, held, { character, secretKey, texts }));
  // The reply is made ready while the database waits for its disk, and is dropped if the commit fails.
  const reply = setImmediate().then(() => present(db, context, stored));
  await Promise.allSettled([committed, reply]);
  await committed;
  return { before, stored, reply };
}

/** The one path for every change to a character's ledger: load, decide, store, and only then tell anyone. */
export async function runCommand(
  context: CommandContext,
  commands: Commands,
  words: Words = {},
): Promise<Outcome> {
  const { runtime, seat, characterId: id } = context;
  try {
    const { before, stored, reply } = await untilWon(() => store(context, commands, words));
    const { character: after, npc } = stored;
    remember(after);
    postEntries(runtime, seat, after, before.entries.length);
    // Who is in the party, and who may see the character, is news for the whole campaign.
    const inParty = (before.status === 'approved') !== (after.status === 'approved');
    const wide = inParty || after.entries.at(-1)?.kind === 'hand-over';
    await announce(runtime, seat.campaignId, wide && !npc ? undefined : id);
    // The member's count of mulligans has changed.
    if (after.entries.slice(before.entries.length).some(({ kind }) => kind === 'mulligan'))
      announceTo(runtime, seat.userId);
    return { character: await reply };
  } catch (error) {
    if (!(error instanceof Stale)) throw error;
    return { character: await viewCharacter(runtime.db, seat, id), stale: error.message };
  }
}

/** What a command would do. Nothing is stored. */
export async function weighCommand(
  { runtime: { db }, seat, characterId: id }: CommandContext,
  command: Exclude<Command, { kind: 'roll' }>,
): Promise<Stakes> {
  const { character } = await readCharacter(db, id);
  return stakesOf(character, (await carryOut(db, seat, { character, secretKey: '' }, command)).character);
}
