import { commitmentTo } from '@/lib/dice/roll';
import type { Stamp } from '@/lib/ledger/entries';
import { reasonId, type Texts } from '@/lib/ledger/file';
import { Refusal, Stale } from '@/lib/refusal';
import { textsProblem } from '../prompts/write';
import { replayOf, type Character } from './character';
import type { Act } from './decide';
import { perform } from './perform';
import { underWay } from './phase';

/** An act as a client may ask for it. A roll's keys are the host's to add. */
export type Command =
  | Exclude<Act, { kind: 'roll' | 'rekey' | 'bring' | 'approve-on-trust' }>
  | { kind: 'roll'; step: string; commitment: string; nonce: string };

/** One command, or a function that makes several from the loaded character. They are stored all or not at all. */
export type Commands = Command | ((character: Character) => Command[]);

/** The free text sent with a command: the reason for its first entry, or the texts of a `write` step. */
export interface CommandText {
  reason?: string;
  texts?: Texts;
}

/** What every host stores of a character. */
export interface Playable {
  character: Character;
  texts: Texts;
  /** The key of the next roll. It is a function so that JSON, and hence a reply or a log, can never hold it. */
  secretKey(): string;
}

/** Where characters are played: the server, or a browser in practice. */
export interface CommandHost<Stored extends Playable, View> {
  load(): Promise<Stored>;
  /** `applyCommand`, with any rules of the host's own. `loaded` is the character before the first command. */
  apply(stored: Stored, command: Command, loaded: Stored): Promise<Stored>;
  /** Stores everything or nothing. `written` are the texts that were sent with the command. */
  append(before: Stored, after: Stored, written: Texts): Promise<void>;
  announce?(before: Stored, after: Stored): void;
  view(stored: Stored): View;
  /** For a fault that came after the command was stored. */
  logFault(error: unknown): void;
}

export interface Outcome<View> {
  character: View;
  /** Set when the command came too late and changed nothing: says what had moved on. */
  stale?: string;
}

/** The one path of every command: load, decide, append, announce and reply. */
export async function runCommand<Stored extends Playable, View>(
  host: CommandHost<Stored, View>,
  commands: Commands,
  text: CommandText = {},
): Promise<Outcome<View>> {
  const before = await host.load();

  let after = before;
  try {
    for (const command of typeof commands === 'function' ? commands(before.character) : [commands])
      after = await host.apply(after, command, before);
  } catch (error) {
    if (error instanceof Stale) return { character: host.view(before), stale: error.message };
    throw error;
  }
  const written = textsToStore(after.character, before.character.entries.length, text);
  after = { ...after, texts: { ...after.texts, ...written } };

  await host.append(before, after, written);

  // A stored command never reports failure. At worst the reply is out of date, and the page reads again.
  try {
    host.announce?.(before, after);
    return { character: host.view(after) };
  } catch (error) {
    host.logFault(error);
    return { character: host.view(before) };
  }
}

/** Makes a change beside the ledger, such as to a name, and replies as a command does. */
export async function runEdit<Stored extends Playable, View>(
  host: CommandHost<Stored, View>,
  edit: () => Promise<void>,
): Promise<Outcome<View>> {
  const before = await host.load();
  try {
    await edit();
  } catch (error) {
    if (error instanceof Stale) return { character: host.view(await host.load()), stale: error.message };
    throw error;
  }
  try {
    return { character: host.view(await host.load()) };
  } catch (error) {
    host.logFault(error);
    return { character: host.view(before) };
  }
}

/** Adds a command's entries, or throws a `Refusal`. A roll reveals the secret key, and commits to a new one. */
export function applyCommand<Stored extends Playable>(
  stored: Stored,
  command: Command,
  stamp: Stamp,
  newKey: () => string,
): Stored {
  const { character } = stored;
  if (command.kind !== 'roll') return { ...stored, character: perform(character, command, stamp) };
  const { step, commitment, nonce } = command;
  if (commitment !== character.commitment) throw new Stale('That roll has already been made, and stands.');
  const nextKey = newKey();
  const act: Act = { kind: 'roll', step, key: stored.secretKey(), nonce, commit: commitmentTo(nextKey) };
  return { ...stored, character: perform(character, act, stamp), secretKey: () => nextKey };
}

/** Checks the text against the prompt that the entry `seq` answered, and gives each part its id. */
function textsToStore(character: Character, seq: number, { reason, texts = {} }: CommandText): Texts {
  const { prompt } = replayOf(underWay(character)).trail.findLast(({ entry }) => entry.seq === seq) ?? {};
  const fields = prompt?.kind === 'write' ? prompt.fields : [];
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
  return {
    ...Object.fromEntries(fields.map(({ id }) => [id, texts[id] ?? ''])),
    ...(reason && { [reasonId(seq)]: reason }),
  };
}
