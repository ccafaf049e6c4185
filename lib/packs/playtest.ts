import seedrandom from 'seedrandom';
import type { HouseValues } from '@/lib/ledger/file';
import { counted } from '@/lib/words';
import type { Life } from '@/lib/engine/life';
import type { Pack } from '@/lib/engine/pack';
import {
  answerInWords,
  answerProblem,
  autoAnswer,
  described,
  previewOf,
  type Prompt,
  type Question,
} from '@/lib/engine/prompts';
import { pointsLeft, rowsWithRoom, type Allocation } from '@/lib/engine/prompts/allocate';
import type { Random } from '@/lib/engine/prompts/common';
import { run } from '@/lib/engine/run';
import { pin, type Game, type System } from '@/lib/engine/system';
import type { Problem } from './problem';

const LIVES = 200;

/** The first lives also compute every chart and preview. */
const DRAWN_LIVES = 4;

/** In prompts: ten times as many as any life has under a built-in pack. */
const LONGEST_LIFE = 1_000;

/**
 * The work allowed, counted in options examined. A built-in pack uses little of it, and a huge one gets fewer lives.
 */
const BUDGET = 5_000_000;

/** The same for the work that a game counts itself. Drawing stops once that has come to a quarter of it. */
const OWN_BUDGET = 10_000_000;

const OWN_RULES = 'these house rules';

/** Ends a life that has met a problem. */
class PlaytestStopped extends Error {}

function workOf(prompt: Prompt): number {
  if (prompt.kind === 'allocate') {
    // Rows that constrain each other cost more, as each is checked against every row that has been changed.
    const joint = prompt.oneStretch ?? prompt.fillInTurn ?? prompt.rows.some(({ excludes }) => excludes);
    return prompt.rows.length * (prompt.points + 1) * (joint ? 1 + prompt.points / 5 : 1);
  }
  if (prompt.kind === 'pick') return prompt.options.length * 10;
  if (prompt.kind === 'shop') return prompt.wares.length * 20;
  return prompt.kind === 'roll' ? prompt.rows.length * 10 : 10;
}

/** The points left over because every row is full. Points that are only too few for an expensive row do not count. */
function strandedPoints(prompt: Prompt, reply: unknown): number {
  if (prompt.kind !== 'allocate' || prompt.lowers || prompt.kept) return 0;
  const left = pointsLeft(prompt, reply as Allocation);
  return left > 0 && rowsWithRoom({ ...prompt, points: Infinity }, reply as Allocation).length === 0
    ? left
    : 0;
}

/** The path of the first table that the prompt uses. */
function placeOf({ tables }: Pack, prompt: Prompt | undefined): Problem['path'] {
  const [drawn] = prompt?.tables ?? [];
  const table = drawn && 'row' in drawn ? drawn.table : drawn;
  const id = Object.keys(tables).find((id) => tables[id] === table);
  return id ? [id, 'rows'] : [];
}

export class Playtest {
  lives = 0;
  /** One for each step, by its title. */
  readonly warnings = new Map<string, Problem>();
  private work = 0;
  private ownWork = 0;
  private readonly tried = new Map<string, number>();
  private readonly random: Random = seedrandom('trial');

  constructor(private readonly most = LIVES) {}

  /** Counts work that was done for a life, and outside it. */
  spend(work: number): void {
    this.ownWork += work;
  }

  /** Half the time, picks the option that has been picked least, so that rare rows are tested too. */
  private answer(question: Question): ReturnType<typeof autoAnswer> {
    if (question.kind !== 'pick') return autoAnswer(question, this.random);
    const open = question.options.filter(({ closed }) => !closed);
    if (open.length === 0)
      throw new PlaytestStopped(`nothing can be chosen. ${question.options[0]?.closed ?? ''}`);
    const key = (id: unknown): string => `${question.title} ${id}`;
    const times = (id: unknown): number => this.tried.get(key(id)) ?? 0;
    const id =
      this.random() < 0.5
        ? open.reduce((least, option) => (times(option.id) < times(least.id) ? option : least)).id
        : autoAnswer(question, this.random);
    this.tried.set(key(id), times(id) + 1);
    return id;
  }

  private reply(prompt: Prompt, life: Life, choices: string[]): unknown {
    const drawn = this.lives < DRAWN_LIVES && this.ownWork + life.work < OWN_BUDGET / 4;
    if (drawn) described(prompt).figures?.();
    if (prompt.kind === 'roll') return prompt.dice.map((sides) => 1 + Math.floor(this.random() * sides));
    const answer = this.answer(prompt);
    const illegal = answerProblem(prompt, answer);
    if (illegal) throw new PlaytestStopped(`there is no legal answer. ${illegal}`);
    if (drawn) previewOf(prompt, answer);
    if (prompt.kind === 'pick') choices.push(answerInWords(prompt, answer));
    return answer;
  }

  /** Plays one life. Returns what stopped it, if anything did. */
  private live(game: Game, rulesName: string): Problem | undefined {
    const { tables } = game.rules.pack;
    const choices: string[] = [];
    let [asked, work] = [0, 0];
    let last: Prompt | undefined;
    const found = (what: string): Problem => {
      const who = choices.length > 0 ? ` who chose ${choices.slice(0, 4).join(', ')}` : '';
      return {
        path: placeOf(game.rules.pack, last),
        message: `Under ${rulesName}, a character${who} ${what}`,
      };
    };
    try {
      const { life } = run(game, (prompt, life) => {
        last = prompt;
        if (++asked > LONGEST_LIFE)
          throw new PlaytestStopped(`it has not ended after ${counted(LONGEST_LIFE, 'step')}.`);
        if ((work += workOf(prompt)) > BUDGET / 5)
          throw new PlaytestStopped('the tables offer too much at once for the server.');
        const reply = this.reply(prompt, life, choices);
        const stranded = strandedPoints(prompt, reply);
        if (stranded > 0 && (rulesName === OWN_RULES || !this.warnings.has(prompt.title))) {
          const what = `cannot spend ${counted(stranded, 'point')} at ${prompt.title}: every row is at its limit.`;
          this.warnings.set(prompt.title, found(what));
        }
        return reply;
      });
      this.spend(life.work);
      game.system.sheet(life.values, tables);
    } catch (error) {
      const why =
        error instanceof PlaytestStopped
          ? error.message.trim()
          : `the rules cannot go on (${(error as Error).message}).`;
      return found(`is stuck at ${last?.title ?? 'the start'}: ${why}`);
    } finally {
      this.lives++;
      this.work += work;
    }
  }

  /**
   * Plays lives under each preset and the given house rules in turn, and yields after each life. Stops at a problem, or
   * when resumed with true.
   */
  *play(
    system: System,
    pack: Pack,
    houseRules?: HouseValues,
  ): Generator<void, Problem | undefined, boolean | void> {
    const games = [
      ...(houseRules || system.presets.length === 0
        ? [{ name: OWN_RULES, game: pin(system, houseRules, pack) }]
        : []),
      ...system.presets.map(({ name, values }) => ({
        name: `the preset ${name}`,
        game: pin(system, values, pack),
      })),
    ];
    while (this.lives < this.most && this.work < BUDGET && this.ownWork < OWN_BUDGET) {
      const turn = games[this.lives % games.length];
      const problem = turn && this.live(turn.game, turn.name);
      if (problem) return problem;
      if (yield) return undefined;
    }
  }
}
