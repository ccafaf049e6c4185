import { z } from 'zod';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { packHash, packText } from '@/lib/engine/hashes';
import type { Table } from '@/lib/engine/pack';
import { textsProblem, type WriteField } from '@/lib/engine/prompts/write';
import type { Game, System } from '@/lib/engine/system';
import type { Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { sameRows } from '@/lib/packs/sources';
import { parse } from '@/lib/parse';
import type { Pausing } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { verifying } from '@/lib/verifier';
import { ownFields } from '@/lib/views/events';
import { counted, quoted } from '@/lib/words';
import { withPauses } from '../../pauses';
import { lineInput, textInput } from '../../trpc/inputs';
import { NOTES } from '../character/private-texts';
import { checkOutline, checkSameGame } from './outline';

// A file is checked in full, and only what belongs to the character is taken from it.

/** Counts only the work's own time, so that a busy server refuses no more than an idle one. */
function* inTime<Result>(steps: Pausing<Result>): Pausing<Result> {
  for (let left = LIMITS.broughtSeconds * 1000; left > 0; yield) {
    const began = performance.now();
    const step = steps.next();
    if (step.done) return step.value;
    left -= performance.now() - began;
  }
  throw new Refusal(`That character could not be verified in ${counted(LIMITS.broughtSeconds, 'second')}.`);
}

/** Every set of rules that its ledger names. A file may hold others, which are not kept. */
export const pinnedGames = ({ entries, games }: Character): Game[] => [
  ...new Set(entries.flatMap((entry) => ('rules' in entry && games.get(entry.rules)) || [])),
];

/** A sheet takes a table's source from its pack, so a GM's table or a stand-in must say that it is one. */
const isPassedOff = (table: Table, builtIn?: Table): boolean =>
  table.source !== 'house' &&
  (!builtIn || !sameRows(table, builtIn) || (builtIn.source === 'stand-in' && table.source !== 'stand-in'));

function* checkPacks(character: Character): Pausing<void> {
  const sizes = new Map<string, number>();
  for (const game of pinnedGames(character)) {
    yield;
    const { system, rules } = game;
    sizes.set(packHash(rules.pack), packText(rules.pack).length);
    const [, misstated] =
      Object.entries(rules.pack.tables).find(([id, table]) => isPassedOff(table, system.pack.tables[id])) ??
      [];
    if (misstated)
      throw new Refusal(`Its table ${quoted(misstated.title)} claims a source that is not its own.`);
  }
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > LIMITS.broughtPackBytes) {
    throw new Refusal(
      `The tables that a character has been pinned to come to at most ${LIMITS.broughtPackBytes / 2 ** 20} MB if it is brought in.`,
    );
  }
}

/** Verifies a file for a campaign of this system, and lets other requests in meanwhile. */
export async function verifiedCharacter(file: unknown, system: System): Promise<Character> {
  checkOutline(file, system);
  const outcome = await withPauses(inTime(verifying(file, SYSTEMS)));
  if (outcome.result === 'cannot-check')
    throw new Refusal(`That character cannot be checked here. ${outcome.problem}`);
  if (outcome.result === 'failed') {
    const at = outcome.seq === undefined ? '' : ` at entry ${outcome.seq}`;
    throw new Refusal(`That character fails its check${at}. ${outcome.problem}`);
  }
  checkSameGame(outcome.character.standing.game.system, system);
  await withPauses(checkPacks(outcome.character));
  return outcome.character;
}

const withTexts = z.object({
  texts: z.record(z.string(), z.string('Each of its texts must be a string.')).default({}),
});

/** The character's own words. Reasons, and the notes of earlier players, stay where they were written. */
export function textsThatCome(character: Character, file: unknown): Texts {
  const { texts } = parse(withTexts, file);
  const asked = replayOf(character).trail.flatMap(({ prompt }) =>
    prompt.kind === 'write' ? prompt.fields : [],
  );
  const fields: WriteField[] = [...asked, ...ownFields(character, {}, {})].filter(({ id }) => texts[id]);
  const written = Object.fromEntries(fields.map(({ id, label }) => [id, parse(textInput(label), texts[id])]));
  const problem = textsProblem(fields, written);
  if (problem) throw new Refusal(problem);
  const own = {
    name: parse(lineInput('A character’s name'), texts.name ?? ''),
    pronouns: parse(lineInput('The pronouns field'), texts.pronouns ?? ''),
    [NOTES]: parse(textInput('A character’s notes field'), texts[NOTES] ?? ''),
  };
  return Object.fromEntries(Object.entries({ ...written, ...own }).filter(([, text]) => text));
}
