import { dequal } from 'dequal/lite';
import { z } from 'zod';
import type { Pack } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { memo } from '@/lib/memo';
import type { Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { cellsOf, isWithin } from '@/lib/packs/tree';
import { NeedsNewerMuster, Refusal } from '@/lib/refusal';
import { CUSTOM, isInLaterLanguage, LANGUAGE, readFile, type GameFile } from './file';
import { readGame, type WrittenGame } from './game';
import { Mistakes, problemAtLine, type GameProblem } from './mistake';
import type { Watcher } from './run';
import { readSource, type Source } from './source';
import { systemOf } from './system';

// From the text of a game file to a system.

/** A text, read as far as it can be. It has a game only if it has no problems. */
export interface Loaded {
  source: Source;
  file?: GameFile;
  game?: WrittenGame;
  /** By line. */
  problems: GameProblem[];
}

export function loadGame(text: string): Loaded {
  const source = readSource(text);
  if (source.problem) return { source, problems: [source.problem] };
  const mistakes = new Mistakes();
  const file = readFile(source, mistakes);
  const game = file && readGame(file, file.tables, mistakes);
  const problems = mistakes.all.map((mistake) => ({ ...mistake, line: source.lineOf(mistake.path) }));
  return { source, file, game, problems: problems.sort((a, b) => a.line - b.line) };
}

/** Refuses a text with its first problem. */
export function soundGame(text: string): WrittenGame {
  const { source, game, problems } = loadGame(text);
  if (game) return game;
  const message = problems.slice(0, 1).map(problemAtLine).join();
  throw isInLaterLanguage(source) ? new NeedsNewerMuster(message) : new Refusal(message);
}

/** The pack that a character is pinned to: the text, with its tables as any pack has them. */
export const packFor = ({ file }: WrittenGame): Pack => ({
  format: 'muster-pack',
  version: 1,
  system: CUSTOM,
  text: file.source.text,
  tables: file.tables,
});

/** The system of a GM's own game. Its tables are in its text, so it reads no others. */
export function customSystem(game: WrittenGame, pack = packFor(game), watcher?: Watcher): System {
  const packSchema = z.strictObject({
    format: z.literal('muster-pack'),
    version: z.literal(1),
    system: z.literal(CUSTOM),
    revision: z.literal(LANGUAGE).optional(),
    text: z.string(),
    tables: game.file.schema,
  });
  const system = systemOf({
    id: CUSTOM,
    revision: LANGUAGE,
    pack,
    packSchema,
    gameFor: () => game,
    describedBy,
    watcher,
  });
  systems.set(pack, system);
  return system;
}

const systems = new WeakMap<object, System>();

/** Whether `describedBy` would have no reading to do. */
export const isDescribed = (pack: Pack): boolean => systems.has(pack);

/** The system that a pack of `custom` describes. It refuses a pack that is not just what its text gives. */
export function describedBy(pack: unknown): System {
  const { text } = cellsOf(pack);
  const known = systems.get(cellsOf(pack));
  if (known) return known;
  if (typeof text !== 'string')
    throw new Refusal('A pack of a GM’s own game holds the text of its game file.');
  const game = soundGame(text);
  if (!dequal(packFor(game), pack)) throw new Refusal('The pack is not the one that its game file gives.');
  return customSystem(game, pack as Pack);
}

/** A game that comes with Muster. A campaign's pack holds only its tables, which a GM edits as any others. */
export function builtInSystem(id: string, text: string): System {
  const own = soundGame(text);
  const { file } = own;
  const joined = memo((tables: Pack['tables']) => {
    const mistakes = new Mistakes();
    return { game: tables === file.tables ? own : readGame(file, tables, mistakes), mistakes };
  });
  function* problemsWith(tables: Pack['tables']): Problems {
    for (const { path, message } of joined(tables).mistakes.all)
      yield { path: placeInTables(file, path), message };
  }
  return systemOf({
    id,
    revision: 1,
    file: text,
    pack: { format: 'muster-pack', version: 1, system: id, tables: file.tables },
    packSchema: packOf(id, file.schema, problemsWith),
    gameFor(tables) {
      const { game, mistakes } = joined(tables);
      if (!game) throw new Refusal(mistakes.all[0]?.message);
      return game;
    },
  });
}

/** The reverse of `pathInFile`. It is empty for a place outside the tables. */
export function placeInTables({ written }: GameFile, path: GameProblem['path']): GameProblem['path'] {
  const table = written.find(({ rowsPath }) => isWithin(path, rowsPath));
  return table ? [table.id, 'rows', ...path.slice(table.rowsPath.length)] : [];
}
