import { hashOf } from '@/lib/ledger/chain';
import { counted } from '@/lib/words';
import { rulesInForce, type RuleInForce } from '../house-rules';
import { replay } from '../replay';
import type { Character } from '../review/character';
import { logOf, type LogLine } from './log';

export const houseRulesText = (rules: readonly RuleInForce[]): string =>
  rules.map(({ name, value }) => `${name}: ${value}`).join('; ') || 'none';

const ACTS: Partial<Record<LogLine['kind'], string>> = {
  'reject-roll': 'Rejected',
  rewind: 'Sent back',
  mulligan: 'Mulligan',
  reopen: 'Reopened',
  repin: 'Moved to other rules',
  adjust: 'Adjusted',
  'hand-over': 'Handed over',
  'approve-on-trust': 'Approved on trust',
  rekey: 'Key replaced',
};

function describe(line: LogLine | undefined): string {
  if (!line || !('step' in line)) return '';
  return `entry ${line.seq}, ${line.step}${line.kind === 'roll' ? `, which showed ${line.faces.join(' ')}` : ''}`;
}

function noteOn(line: LogLine, log: readonly LogLine[]): string | undefined {
  if (line.kind === 'answer')
    return line.foreseen ? `Chosen ahead of a kept roll: ${describe(line)}` : undefined;
  if (line.kind === 'roll') {
    return line.source === 'roll'
      ? undefined
      : `${line.source === 'set-roll' ? 'Ruling' : 'Typed roll'} by ${line.by}: ${describe(line)}`;
  }
  const what =
    describe(log[line.target ?? -1]) || [`entry ${line.seq}`, line.about].filter(Boolean).join(', ');
  return ACTS[line.kind] && `${ACTS[line.kind]} by ${line.by}: ${what}`;
}

/** What verifying reports of a sound character: where it comes from, and each departure from a plain run of dice. */
export function findingsOf(character: Character): { facts: string[]; departures: string[] } {
  const { opening, entries, status, standing } = character;
  const { system, rules } = standing.game;
  const { life, prompt } = replay(standing);
  const { headline } = system.sheet(life.values, life.tables);
  const log = logOf(character, {});
  const rolls = log.filter((line) => line.kind === 'roll');
  const rejected = rolls.filter(({ fate }) => fate === 'rejected');
  return {
    facts: [
      `${system.name}, revision ${rules.revision}${headline && `: ${headline}`}`,
      `Origin: ${opening.origin}, attempt ${opening.attempt}`,
      `Status: ${status}, ${prompt ? 'unfinished' : 'complete'}`,
      `House rules: ${houseRulesText(rulesInForce(system.houseRules, rules.houseRules))}`,
      `Pack: ${hashOf(rules.pack) === hashOf(system.pack) ? 'the built-in one' : 'differs from the built-in one'}`,
      `Ledger: ${counted(entries.length, 'entry', 'entries')}, ${counted(rolls.length, 'roll')}, ${counted(rejected.length, 'rejection')}`,
    ],
    departures: log.flatMap((line) => noteOn(line, log) ?? []),
  };
}
