import { z } from 'zod';
import { sumInWords } from '@/lib/dice/sum';
import { diedInService } from '@/lib/engine/character/death';
import { connectionSchema, type Connection, type Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';
import { rulesInForce, type RuleInForce } from '@/lib/engine/house-rules';
import { packHash } from '@/lib/engine/hashes';
import { packCaveats } from '@/lib/packs/marks';
import { withSources } from '@/lib/packs/sources';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { isDead } from '@/lib/engine/character/phase';
import type { Game } from '@/lib/engine/system';
import { broughtInWords } from './brought';
import { isElsewhere } from './elsewhere';
import { logOf, type AnswerLine, type Fate, type LogLine, type RollLine } from './log';
import { gameFileHash } from './own-game';
import { subjectOf } from './subject';

export const houseRulesText = (rules: readonly RuleInForce[]): string =>
  rules.map(({ name, value }) => `${name}: ${value}`).join('; ') || 'none';

const ACTS: Partial<Record<LogLine['kind'], string>> = {
  'reject-roll': 'Rejected',
  rewind: 'Sent back',
  mulligan: 'Mulligan',
  reopen: 'Reopened',
  repin: 'Moved to other rules',
  adjust: 'Adjusted',
  'remove-adjustment': 'Adjustment removed',
  benefit: 'Benefit of a connection',
  'remove-benefit': 'Benefit removed',
  award: 'Award',
  'remove-award': 'Award taken back',
  'withdraw-approval': 'Approval withdrawn',
  'hand-over': 'Handed over',
  'approve-on-trust': 'Approved on trust',
  rekey: 'Key replaced',
  bring: 'Brought in',
  refuse: 'Refused',
};

/** Used instead of the wording for a rejection when the player had asked for the reroll. */
const GRANTS: typeof ACTS = { 'reject-roll': 'Reroll granted', rewind: 'Reroll granted and sent back' };

const APPROVED_MOVES = {
  kept: 'Moved to other rules and kept approved',
  lost: 'Moved to other rules and made a draft again',
};

const ORIGINS = {
  campaign: 'campaign',
  npc: 'NPC',
  practice: 'practice',
  cli: 'command line',
  'other-campaign': 'brought in from another campaign',
  file: 'brought in from a file',
};

const SOURCES = { roll: undefined, 'set-roll': 'Ruling', 'typed-roll': 'Typed roll' };

function actIn(line: LogLine): string | undefined {
  if (line.kind === 'answer') return line.foreseen ? 'Chosen ahead of a kept roll' : undefined;
  if (line.kind === 'roll') return SOURCES[line.source];
  return line.approval ? APPROVED_MOVES[line.approval] : (line.asked && GRANTS[line.kind]) || ACTS[line.kind];
}

/** Describes an entry that is not an ordinary roll or choice. */
type Wording = (act: string, line: LogLine, subject?: RollLine | AnswerLine) => string;

const shown = (subject: LogLine): string =>
  subject.kind === 'roll' ? `, which showed ${sumInWords(subject)}` : '';

/** Names nobody, since a file has no members' names. The kind of act shows whether a GM made it. */
const inPlainWords: Wording = (act, line, subject) => {
  const what = subject
    ? subject.title + shown(subject)
    : line.kind !== 'hand-over' && 'about' in line && line.about;
  return `${act}${what ? `: ${what}` : ''} (entry ${(subject ?? line).seq})`;
};

/** Includes entry numbers and step ids, for someone who has the file open beside the report. */
export const withIds: Wording = (act, line, subject) => {
  const what = subject
    ? `entry ${subject.seq}, ${subject.step}${shown(subject)} (${subject.title})`
    : [`entry ${line.seq}`, 'about' in line && line.about].filter(Boolean).join(', ');
  return `${act}${isElsewhere(line) ? ' before it was brought in' : line.kind === 'answer' ? '' : ` by ${line.by}`}: ${what}`;
};

const withTexts = z.object({ texts: z.record(z.string(), z.string().max(LIMITS.text).catch('')) });

/** A file's names and other free text. Verifying does not read them, so they may be missing or of any shape. */
export const textsIn = (file: unknown): Texts => withTexts.safeParse(file).data?.texts ?? {};

const withConnections = z.object({ connections: z.array(connectionSchema).max(LIMITS.connections) });

/** Like its texts, a file's connections are not verified. */
export const connectionsIn = (file: unknown): Connection[] =>
  withConnections.safeParse(file).data?.connections ?? [];

/** Compares the pack with the built-in one, since the sources that a file claims cannot be trusted. */
function packInWords({ system, rules: { pack } }: Game): string {
  if (pack.text !== undefined)
    return `a GM’s own game, and none that is built in, whatever its name. Game file SHA-256: ${gameFileHash(pack)}`;
  if (packHash(pack) === packHash(system.pack)) return 'the built-in one';
  const house = packCaveats(system, withSources(system.pack, pack)).filter(
    ({ source }) => source === 'house',
  );
  const which = house.length > 0 ? `. House changes: ${house.map(({ title }) => title).join('; ')}` : '';
  return `differs from the built-in one${which}`;
}

/** Each of these lines of the log that is not an ordinary roll or choice, in words. */
export const departuresIn = (log: readonly LogLine[], lines = log, wording = inPlainWords): string[] =>
  lines.flatMap((line) => {
    const act = actIn(line);
    return act ? wording(act, line, subjectOf(log, line)) : [];
  });

/** The report on a verified character: where it comes from, and each entry that is not an ordinary roll or choice. */
export function findingsOf(
  character: Character,
  texts: Texts = {},
  wording = inPlainWords,
): { facts: string[]; departures: string[] } {
  const { opening, entries, status, standing } = character;
  const { system, rules } = standing.game;
  const { life, prompt } = replayOf(character);
  const { headline } = system.sheet(life.values, life.tables, { texts, play: {} });
  const houseRules = rulesInForce(system.houseRules, rules.houseRules);
  const brought = broughtInWords(character);
  const log = logOf(character, {});
  const rolls = log.filter((line) => line.kind === 'roll');
  const struck = (how: Fate): number => rolls.filter(({ fate }) => fate === how).length;
  const counts = [
    counted(entries.length, 'entry', 'entries'),
    counted(rolls.length, 'roll'),
    counted(struck('rejected'), 'rejection'),
    ...(struck('granted') > 0 ? [counted(struck('granted'), 'granted reroll')] : []),
  ];
  const game = system.describedBy
    ? `A GM’s own game, named “${system.name}”`
    : `${system.name}, revision ${rules.revision}`;
  return {
    facts: [
      `${game}${headline && `: ${headline}`}`,
      `Origin: ${ORIGINS[opening.origin]}, attempt ${opening.attempt}`,
      ...(brought ? [brought] : []),
      `Status: ${isDead(character) ? 'dead' : diedInService(character) ? 'died in service' : status}, ${prompt ? 'unfinished' : 'complete'}${character.phase ? '. Growth that is not yet approved is left out of its values' : ''}`,
      `House rules: ${houseRulesText(houseRules)}`,
      ...houseRules.map(({ summary }) => summary),
      `Pack: ${packInWords(standing.game)}`,
      `Ledger: ${counts.join(', ')}`,
    ],
    departures: departuresIn(log, log, wording),
  };
}
