import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { simulate } from '@/lib/lab/simulate';
import { compare } from '@/lib/lab/simulate/compare';
import type { Survey } from '@/lib/lab/simulate/survey';
import type { Game } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { oneOf } from '@/lib/words';
import { readCount } from './roll';
import { gameFrom, noteExample, withRuleOptions, type RuleOptions } from './rules';
import { surveyText } from './survey-text';

interface SimulateOptions extends RuleOptions {
  vsPreset?: string;
  vsRule?: string[];
  vsPack?: string;
  seed?: string;
  count: number;
  json?: boolean;
}

/** B is A with the changes asked for. A preset is a whole set of house rules, so it replaces A's. */
function gamesFrom(system: string, { vsPreset, vsRule, vsPack, ...a }: SimulateOptions): Game[] {
  const sides: RuleOptions[] = [a];
  if (vsPreset !== undefined || vsRule || vsPack !== undefined) {
    const kept = vsPreset === undefined ? (a.rule ?? []) : [];
    sides.push({ preset: vsPreset ?? a.preset, rule: [...kept, ...(vsRule ?? [])], pack: vsPack ?? a.pack });
  }
  return sides.map((side) => gameFrom(system, side));
}

function report(system: string, options: SimulateOptions): string {
  const { seed = randomBytes(4).toString('hex'), count, json } = options;
  const games = gamesFrom(system, options);
  if (games[0]) noteExample(games[0], options);
  const surveys: Survey[] = games.map((game) => simulate(game, seed, count));
  const [a, b] = surveys;
  const differences = a && b && compare(a, b);
  if (!json) return surveyText({ games, surveys, seed, count, differences });
  const runs = games.map(({ rules: { revision, houseRules, pack } }, side) => ({
    revision,
    houseRules,
    pack: hashOf(pack),
    ...surveys[side],
  }));
  return JSON.stringify({
    format: 'muster-survey',
    version: 1,
    system: games[0]?.system.id,
    seed,
    runs,
    differences,
  });
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many characters and print what they come to, under one set of rules or two')
    .argument('<system>', oneOf(SYSTEMS.map(({ id }) => id)));
  withRuleOptions(command)
    .option('--vs-preset <id>', 'compare with this set of house rules')
    .option(
      '--vs-rule <id=value>',
      'compare with one house rule changed; may be repeated',
      (rule, rules: string[] = []) => [...rules, rule],
    )
    .option('--vs-pack <file>', 'compare with this pack or game file')
    .option('--seed <text>', 'fix the dice and the choices')
    .option('--count <number>', 'how many characters under each set of rules', readCount, 10_000)
    .option('--json', 'print the figures as JSON')
    .action((system: string, options: SimulateOptions) => console.log(report(system, options)));
}
