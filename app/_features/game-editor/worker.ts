import { carryHouseRules } from '@/lib/engine/house-rules';
import { pin, type Game } from '@/lib/engine/system';
import { checkingGame, type GameReport } from '@/lib/language/check';
import { vocabularyOf, type Vocabulary } from '@/lib/language/completion';
import { customSystem, loadGame } from '@/lib/language/load';
import type { GameProblem } from '@/lib/language/mistake';
import type { HouseValues } from '@/lib/ledger/file';
import { untilTold } from '@/lib/pauses';
import type { CharacterView } from '@/server/features/character/character-views';
import { systemView, type SystemView } from '@/server/features/rules/systems';
import { answer } from '../practice/link';
import { proceduresFor, viewOf } from '../practice/procedures';
import { readStart, STARTS, type GameStart } from './starts';
import { Trial } from './trial';

// All the work on a draft is done here, so that no text can slow the typing or hang the page.

/** The life beside the editor, as it stands after a change of text. */
export interface Played {
  system: SystemView;
  houseRules: HouseValues;
  character: CharacterView;
}

export interface DraftReading {
  text: string;
  problems: GameProblem[];
  vocabulary?: Vocabulary;
  /** Left out while the text has a mistake. The life then goes on in the last game that had none. */
  played?: Played;
}

/** As long as the server's own check may take. */
const CHECK_MS = 10_000;

let trial: Trial | undefined;

/** As the server would send it. */
const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const played = ({ system, rules }: Game, { stored }: Trial): Played =>
  asJson({ system: systemView(system), houseRules: rules.houseRules, character: viewOf(stored) });

const jobs = {
  starts: (): typeof STARTS => STARTS,

  start: async (id: string, file?: string): Promise<GameStart> => asJson(await readStart(id, file)),

  read(text: string, houseRules: HouseValues): DraftReading {
    const loaded = loadGame(text);
    const reading = { text, problems: loaded.problems, vocabulary: vocabularyOf(loaded) };
    if (!loaded.game) return reading;
    const system = customSystem(loaded.game);
    const game = pin(system, carryHouseRules(system.houseRules, system.houseRules, houseRules));
    trial?.follow(game);
    return { ...reading, played: played(game, (trial ??= new Trial(game))) };
  },

  restart(): Played | undefined {
    const game = trial?.stored.character.standing.game;
    return game && played(game, (trial = new Trial(game)));
  },

  play(path: string, input: unknown): Promise<unknown> {
    const life = trial;
    return answer(life ? proceduresFor(life, () => life.remember()) : {}, path, input);
  },

  check(text: string, houseRules: HouseValues): Promise<GameReport> {
    const deadline = performance.now() + CHECK_MS;
    return untilTold(checkingGame(text, houseRules), async () => performance.now() > deadline);
  },
};

export type Jobs = typeof jobs;

export interface Request {
  id: number;
  job: keyof Jobs;
  given: unknown[];
}

export type Reply = { id: number } & ({ result: unknown } | { problem: string });

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', async ({ data: { id, job, given } }: MessageEvent<Request>) => {
  try {
    reply({ id, result: await (jobs[job] as (...given: unknown[]) => unknown)(...given) });
  } catch (error) {
    reply({ id, problem: (error as Error).message });
  }
});
