import type { Command } from 'commander';
import { findRule, readHouseValue, resolveHouseRules } from '@/lib/engine/house-rules';
import { checkGame } from '@/lib/language/check';
import { problemAtLine } from '@/lib/language/mistake';
import { readPackFile } from '@/lib/language/pack-files';
import { validPack } from '@/lib/packs/check';
import { pin, systemFor, type Game, type System } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { oneOf, quoted } from '@/lib/words';
import { printable, readText } from './files';

export interface RuleOptions {
  preset?: string;
  rule?: string[];
  pack?: string;
}

export const withRuleOptions = (command: Command): Command =>
  command
    .option('--preset <id>', 'start from a set of house rules')
    .option('--rule <id=value>', 'set one house rule; may be repeated', (rule, rules: string[] = []) => [
      ...rules,
      rule,
    ])
    .option('--pack <file>', 'use the tables in a YAML or JSON pack; for custom, play this game file');

function presetValues({ presets }: System, id: string): HouseValues {
  const preset = presets.find((candidate) => candidate.id === id.toLowerCase());
  if (preset) return preset.values;
  const others =
    presets.length > 0 ? `Use ${oneOf(presets.map((known) => known.id))}.` : 'This game has none.';
  throw new Refusal(`There is no preset ${quoted(id)}. ${others}`);
}

function ruleValue(system: System, setting: string): HouseValues {
  const [, id, value] = /^(.*?)=(.*)$/.exec(setting) ?? [];
  if (id === undefined || value === undefined)
    throw new Refusal(`--rule takes ID=VALUE, not ${quoted(setting)}.`);
  const rule = findRule(system.houseRules, id.trim().toLowerCase());
  return { [rule.id]: readHouseValue(rule, value) };
}

/** Names the file in any refusal. */
function using<Result>(path: string, what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path} is not a usable ${what}. ${printable(error.message)}`);
  }
}

function houseRulesFrom(system: System, { preset, rule = [] }: RuleOptions): HouseValues {
  const given = rule.reduce(
    (values, setting) => ({ ...values, ...ruleValue(system, setting) }),
    preset === undefined ? {} : presetValues(system, preset),
  );
  return resolveHouseRules(system.houseRules, given);
}

function checkOwnGame(text: string, houseRules: HouseValues): void {
  const [problem] = checkGame(text, houseRules).problems;
  if (problem) throw new Refusal(problemAtLine(problem));
}

export function gameFrom(systemId: string, options: RuleOptions): Game {
  const known = findSystem(systemId.toLowerCase());
  const { pack: path } = options;
  if (path === undefined) return pin(known, houseRulesFrom(known, options));
  const [saved, what] = [readText(path), known.describedBy ? 'game file' : `${known.name} pack`];
  const draft = using(path, what, () => readPackFile(known, saved));
  const system = using(path, what, () => systemFor(known, draft));
  const houseRules = houseRulesFrom(system, options);
  return using(path, what, () => {
    if (draft.text === undefined) return pin(system, houseRules, validPack(system, draft, houseRules));
    checkOwnGame(draft.text, houseRules);
    return pin(system, houseRules);
  });
}

/** Says so, on standard error, when `custom` has been given no game. */
export function noteExample({ system }: Game, { pack }: RuleOptions): void {
  if (system.describedBy && pack === undefined)
    console.error(
      `With no --pack FILE, custom plays the example, ${system.name}. To start from it: muster pack export custom`,
    );
}
