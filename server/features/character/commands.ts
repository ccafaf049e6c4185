import { setImmediate } from 'node:timers/promises';
import { replay } from '@/lib/engine/replay';
import type { Character } from '@/lib/engine/character/character';
import type { Margins } from '@/lib/engine/sheet';
import { impactOf, type Impact } from '@/lib/views/impact';
import { Stale } from '@/lib/refusal';
import { commit, confirmAccess, retryOnConflict } from '../../db/transact';
import type { Runtime } from '../../runtime';
import type { Seat } from '../../access/seats';
import { present, totalsFor, viewCharacter, type CharacterView } from './character-views';
import { carryOut, textsFor, type Command, type Words } from './command-acts';
import { writesOf } from './command-writes';
import { remember } from './ledgers';
import { textsAfterHandOver } from './moving-notes';
import { admit } from '../../access/policy';
import { readableTexts } from './private-texts';
import { holdCharacter, readCharacter, type Stored } from './stored-character';
import { postEntries } from './webhook-posts';

/** One command, or several that stand or fall together, made out from the character as it then is. */
type Commands = Command | ((character: Character) => Command[]);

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

interface Done {
  before: Stored;
  stored: Stored;
  play: Margins['play'];
  /** Settled already. */
  reply: Promise<CharacterView>;
}

async function store(context: CommandContext, given: Commands, words: Words): Promise<Done> {
  const { runtime, seat, characterId: id } = context;
  const { db } = runtime;
  const held = await holdCharacter(db, id);
  const { character: before } = held.stored;
  const { batch } = replay(before.standing);
  let { ownerId, texts: written } = held.stored;
  let keyed = { character: before, secretKey: held.secretKey };
  for (const command of typeof given === 'function' ? given(before) : [given]) {
    keyed = await carryOut(db, seat, keyed, command);
    admit(seat, before, batch, command);
    if (command.kind === 'hand-over') {
      written = textsAfterHandOver(written, ownerId, command.to);
      ownerId = command.to;
    }
  }
  const { character, secretKey } = keyed;
  const texts = textsFor(character, before.entries.length, words);
  const stored = { ...held.stored, ownerId, character, texts: { ...written, ...texts } };
  const play = await totalsFor(db, stored);
  const committed = commit(db, writesOf(seat, held, { character, secretKey, texts }));
  // The reply is made ready while the database waits for its disk, and is dropped if the commit fails.
  const reply = setImmediate().then(() => present(context, stored, play));
  await Promise.allSettled([committed, reply]);
  await committed;
  return { before: held.stored, stored, play, reply };
}

/** A stored change never reports failure. The page gets the view from before it, and the live news brings the rest. */
const orEarlier = (
  { log }: Runtime,
  reply: Promise<CharacterView>,
  earlier: () => CharacterView,
): Promise<CharacterView> =>
  reply.catch((err: unknown) => {
    log.error({ err }, 'Could not make the reply to a stored change.');
    return earlier();
  });

async function tooLate({ runtime, seat, characterId: id }: CommandContext, error: unknown): Promise<Outcome> {
  if (!(error instanceof Stale)) throw error;
  const character = await viewCharacter(runtime.db, seat, id);
  // What came first may have taken the character from this caller.
  await confirmAccess(runtime.db);
  return { character, stale: error.message };
}

/** The one path for every change to a character's ledger: load, decide, store, and only then tell anyone. */
export async function runCommand(
  context: CommandContext,
  commands: Commands,
  words: Words = {},
): Promise<Outcome> {
  try {
    const { before, stored, play, reply } = await retryOnConflict(context.runtime.db, () =>
      store(context, commands, words),
    );
    remember(stored.character);
    postEntries(context.runtime, context.seat, stored.character, before.character.entries.length);
    return { character: await orEarlier(context.runtime, reply, () => present(context, before, play)) };
  } catch (error) {
    return tooLate(context, error);
  }
}

/** Makes a change beside the ledger, and replies with the character. */
export async function replyAfter(context: CommandContext, change: () => Promise<void>): Promise<Outcome> {
  const { runtime, seat, characterId: id } = context;
  const before = await readCharacter(runtime.db, id);
  const play = await totalsFor(runtime.db, before);
  try {
    await change();
  } catch (error) {
    return tooLate(context, error);
  }
  const reply = viewCharacter(runtime.db, seat, id);
  return { character: await orEarlier(runtime, reply, () => present({ seat }, before, play)) };
}

/** What a command would do. Nothing is stored. */
export async function weighCommand(
  { runtime: { db }, seat, characterId: id }: CommandContext,
  command: Exclude<Command, { kind: 'roll' }>,
): Promise<Impact> {
  const stored = await readCharacter(db, id);
  const { character } = stored;
  const after = await carryOut(db, seat, { character, secretKey: '' }, command);
  return impactOf(character, after.character, {
    texts: readableTexts(seat, stored),
    play: await totalsFor(db, stored),
  });
}
