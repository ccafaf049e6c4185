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
import { transactOnLedger, type Queries } from '../db/transact';
import type { Runtime } from '../runtime';
import { SEATED, type Seat } from './access';
import { currentGame } from './campaign-rules';
import { present, textsOf, viewCharacter, type CharacterView, type Stored } from './character-views';
import {
  entryRows,
  loadCharacter,
  newKey,
  remember,
  stampFor,
  storeTexts,
  summaryOf,
  tipOf,
} from './ledgers';
import { announce, announceTo } from './live';
import { storeRules } from './pinned-rules';
import { admit } from './policy';
import { indexRolls } from './roll-index';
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

/** A character and the key of its next roll. */
interface Held {
  character: Character;
  secretKey: string;
}

async function withCurrentRules(
  db: Queries,
  seat: Seat,
  character: Character,
  seen: string,
): Promise<Character> {
  const game = await currentGame(db, seat.campaignId);
  if (rulesHashOf(game) !== seen) throw new Stale('The campaign’s rules have changed since you saw them.');
  return knowing(character, [game]);
}

/** Reads the database, and writes nothing to it. */
async function carryOut(
  db: Queries,
  seat: Seat,
  { character, secretKey }: Held,
  command: Command,
): Promise<Held> {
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

function textsFor(before: Character, command: Command | undefined, { reason, texts = {} }: Words): Texts {
  const { prompt } = replay(before.standing);
  const fields = command?.kind === 'answer' && prompt?.kind === 'write' ? prompt.fields : [];
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
  return {
    ...Object.fromEntries(fields.map(({ id }) => [id, texts[id] ?? ''])),
    ...(reason && { [reasonId(before.entries.length)]: reason }),
  };
}

async function repin(tx: Queries, before: Character, after: Character): Promise<void> {
  await storeRules(tx, after.standing.game);
  const pin = { characterId: before.opening.character, rulesHash: rulesHashOf(before.standing.game) };
  await tx.formerPin.upsert({ where: { characterId_rulesHash: pin }, create: pin, update: {} });
}

async function handOver(tx: Queries, { campaignId }: Seat, id: string, to: string): Promise<void> {
  if ((await tx.member.count({ where: { id: to, campaignId, ...SEATED } })) === 0) {
    throw new Refusal('A character can be handed only to a member of its campaign.');
  }
  const moved = await tx.character.updateMany({ where: { id, ownerId: { not: to } }, data: { ownerId: to } });
  if (moved.count === 0) throw new Stale('That member has the character already.');
  await tx.roll.updateMany({ where: { ledgerId: id }, data: { ownerId: to } });
  await tx.share.deleteMany({ where: { characterId: id } });
}

async function store(
  tx: Queries,
  seat: Seat,
  id: string,
  given: Commands,
  words: Words,
): Promise<{ before: Character; stored: Stored }> {
  const ledger = await tx.ledger.findUniqueOrThrow({ where: { id }, include: { texts: true } });
  const before = await loadCharacter(tx, ledger);
  const commands = typeof given === 'function' ? given(before) : [given];
  let held = { character: before, secretKey: ledger.secretKey };
  for (const command of commands) {
    held = await carryOut(tx, seat, held, command);
    await admit(tx, seat, before, command);
    if (command.kind === 'repin') await repin(tx, before, held.character);
    if (command.kind === 'hand-over') await handOver(tx, seat, id, command.to);
  }

  const { character: after, secretKey } = held;
  await tx.entry.createMany({ data: entryRows(id, after.entries.slice(ledger.length)) });
  const written = textsFor(before, commands[0], words);
  await storeTexts(tx, id, written);
  const { length, head } = tipOf(after);
  await tx.ledger.updateMany({ where: { id }, data: { length, head, secretKey } });
  const placed = await tx.character.update({
    where: { id },
    data: summaryOf(after),
    select: { id: true, campaignId: true, ownerId: true, npc: true },
  });
  if (!placed.npc) await indexRolls(tx, placed, before, after);
  const picture = await tx.picture.findUnique({ where: { characterId: id }, select: { hash: true } });
  const texts = { ...textsOf(ledger.texts), ...written };
  return { before, stored: { ...placed, character: after, texts, picture: picture?.hash } };
}

/** The one path for every change to a character's ledger: load, decide, store, and only then tell anyone. */
export async function runCommand(
  context: CommandContext,
  commands: Commands,
  words: Words = {},
): Promise<Outcome> {
  const { runtime, seat, characterId: id } = context;
  try {
    const { before, stored } = await transactOnLedger(runtime.db, (tx) =>
      store(tx, seat, id, commands, words),
    );
    const { character: after, ownerId, npc } = stored;
    remember(after);
    postEntries(runtime, seat, after, before.entries.length);
    // Who is in the party, and who may see the character, is news for the whole campaign.
    const inParty = (before.status === 'approved') !== (after.status === 'approved');
    const wide = inParty || after.entries.at(-1)?.kind === 'hand-over';
    await announce(runtime, seat.campaignId, wide && !npc ? undefined : { id, ownerId, npc });
    // The member's count of mulligans has changed.
    if (after.entries.slice(before.entries.length).some(({ kind }) => kind === 'mulligan'))
      announceTo(runtime, seat.userId);
    return { character: await present(runtime.db, context, stored) };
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
  const tip = await db.ledger.findUniqueOrThrow({
    where: { id },
    select: { id: true, length: true, head: true },
  });
  const character = await loadCharacter(db, tip);
  return stakesOf(character, (await carryOut(db, seat, { character, secretKey: '' }, command)).character);
}
