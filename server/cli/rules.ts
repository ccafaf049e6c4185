import type { Command } from 'commander';
import { findRule, readHouseValue, resolveHouseRules } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { validPack } from '@/lib/packs/check';
import { readYaml } from '@/lib/packs/yaml';
import { pin, type Game, type System } from '@/lib/engine/system';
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
    .option('--pack <file>', 'use the tables in a YAML or JSON pack');

function presetValues({ presets }: System, id: string): HouseValues {
  const preset = presets.find((candidate) => candidate.id === id.toLowerCase());
  if (preset) return preset.values;
  throw new Refusal(`There is no preset ${quoted(id)}. Use ${oneOf(presets.map((known) => known.id))}.`);
}

function ruleValue(system: System, setting: string): HouseValues {
  const [, id, value] = /^(.*?)=(.*)$/.exec(setting) ?? [];
  if (id === undefined || value === undefined)
    throw new Refusal(`--rule takes ID=VALUE, not ${quoted(setting)}.`);
  const rule = findRule(system.houseRules, id.trim().toLowerCase());
  return { [rule.id]: readHouseValue(rule, value) };
}

function readPack(system: System, path: string, houseRules: HouseValues): Pack {
  const text = readText(path);
  try {
    return validPack(system, readYaml(text), houseRules);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${path} is not a usable ${system.name} pack. ${printable(error.message)}`);
  }
}

export function gameFrom(systemId: string, { preset, rule = [], pack }: RuleOptions): Game {
  const system = findSystem(systemId.toLowerCase());
  const houseRules = rule.reduce(
    (values, setting) => ({ ...values, ...ruleValue(system, setting) }),
    preset === undefined ? {} : presetValues(system, preset),
  );
  return pin(
    system,
    houseRules,
    pack === undefined ? undefined : readPack(system, pack, resolveHouseRules(system.houseRules, houseRules)),
  );
}
