import {
  runCommand,
  runEdit,
  type Command,
  type CommandHost,
  type Commands,
  type CommandText,
  type Outcome as OutcomeWith,
} from '@/lib/engine/character/command';
import { diedInService } from '@/lib/engine/character/death';
import { Stale } from '@/lib/refusal';
import { impactOf, type Impact } from '@/lib/views/impact';
import { confirmAccess, retryOnConflict } from '../../db/transact';
import { applyInCampaign } from './apply-in-campaign';
import { viewOf, type CharacterView } from './character-views';
import type { CommandContext } from './command-context';
import { appendCommand } from './command-writes';
import { connectionStakes } from './connection-views';
import { endingWaits } from './hold-turns';
import { holdNews } from './holding';
import { readableTexts } from './private-texts';
import { readCharacter, totalsInPlay, type StoredCharacter } from './stored-character';
import { mentionWhoIsNext } from './turns';
import { postEntries } from './webhook-posts';

export type Outcome = OutcomeWith<CharacterView>;

const MOVED_ON = 'The character has changed since that was first sent. Look at it, and try again if need be.';

function hostFor(context: CommandContext): CommandHost<StoredCharacter, CharacterView> {
  const { runtime, seat, characterId, ifHead } = context;
  const { db, log } = runtime;
  return {
    load: () => readCharacter(db, characterId),
    async apply(stored, command, loaded) {
      const after = await applyInCampaign(db, seat, stored, command, loaded);
      // After the command's own checks, whose sentences say more.
      if (ifHead && ifHead !== loaded.character.entries.at(-1)?.hash) throw new Stale(MOVED_ON);
      return after;
    },
    // The transaction checks the caller's access again, and carries the news for live pages.
    append(before, after, written) {
      const store = (): Promise<void> => appendCommand(db, seat, before, after, written);
      return holdNews(seat, before, after).length > 0 ? endingWaits(context, store) : store();
    },
    announce(before, after) {
      const { character: was } = before;
      postEntries(runtime, seat, after.character, was.entries.length, diedInService(was));
      mentionWhoIsNext(runtime, seat, before, after);
    },
    view: (stored) => viewOf(context, stored),
    logFault: (err) => log.error({ err }, 'Could not make the reply to a stored change.'),
  };
}

/** Whatever made a call stale may also have taken the character from its caller, who must then not see it. */
async function confirmed({ runtime }: CommandContext, outcome: Outcome): Promise<Outcome> {
  if (outcome.stale) await confirmAccess(runtime.db);
  return outcome;
}

/** Runs a command on the server. If another write comes first, it runs again on what that one stored. */
export async function sendCommand(
  context: CommandContext,
  commands: Commands,
  text?: CommandText,
): Promise<Outcome> {
  const host = hostFor(context);
  return confirmed(
    context,
    await retryOnConflict(context.runtime.db, () => runCommand(host, commands, text)),
  );
}

export const sendEdit = async (context: CommandContext, edit: () => Promise<void>): Promise<Outcome> =>
  confirmed(context, await runEdit(hostFor(context), edit));

/** What a command would do. Nothing is stored. */
export async function previewCommand(
  { runtime: { db }, seat, characterId }: CommandContext,
  command: Exclude<Command, { kind: 'roll' }>,
): Promise<Impact> {
  const stored = await readCharacter(db, characterId);
  const after = await applyInCampaign(db, seat, stored, command, stored);
  const sheetContext = { texts: readableTexts(seat, stored), play: totalsInPlay(stored) };
  return { ...impactOf(stored.character, after.character, sheetContext), ...connectionStakes(stored, after) };
}
