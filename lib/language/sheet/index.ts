import {
  EMPTY_SHEET_CONTEXT,
  type Sheet,
  type SheetContext,
  type SheetItem,
  type SheetSection,
} from '@/lib/engine/sheet';
import { CASH_TOTAL } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { GAME_LIMITS, LIMITS } from '@/lib/limits';
import type { Path } from '@/lib/packs/tree';
import type { WrittenGame } from '../game';
import { Scope } from '../model';
import { sheetPlay, type SheetPlay } from '../play/on-sheet';
import { faultOf, type Watcher } from '../run';
import { valueOf, wordsOf } from '../values';
import { itemsOf, thingItems } from './items';
import { traitIn, type GameSection, type Line } from './layout';

class Metered extends Scope {
  get left(): number {
    return Math.max(0, this.most - this.work);
  }
}

/** Works out the parts of one sheet, which share one allowance of work. A fault in one stops no other. */
class Reader {
  private left: number = GAME_LIMITS.work;

  constructor(
    private readonly game: WrittenGame,
    private readonly values: Values,
    private readonly watcher?: Watcher,
  ) {}

  /** Adds to `read` the id of each value that the work looks at. Nothing, at a fault. */
  attempt<Result>(path: Path, work: (scope: Scope) => Result, read?: Set<string>): Result | undefined {
    const noting: ProxyHandler<Values> = { get: (values, id: string) => (read?.add(id), values[id]) };
    const scope = new Metered(read ? new Proxy(this.values, noting) : this.values, {}, this.left);
    scope.at = path;
    try {
      return work(scope);
    } catch (error) {
      faultOf(error, scope, { lineOf: this.game.file.source.lineOf, watcher: this.watcher });
    } finally {
      this.watcher?.worked?.(scope.work);
      this.left = scope.left;
    }
  }

  /** The values that a line was worked out from, and that the character has. */
  behind = (read: Set<string>): string[] =>
    [...read].filter((id) => id in this.values).slice(0, LIMITS.tableRows - 1);
}

function lineItems(line: Line, layout: GameSection['layout'], reader: Reader, play: SheetPlay): SheetItem[] {
  const { path, label, shows, when } = line;
  if (when && !reader.attempt(path, when)) return [];
  const trait = traitIn(line);
  if (trait?.holds === 'list') {
    const things = play.linesOf(trait) ?? reader.attempt(path, (scope) => thingItems(trait, scope)) ?? [];
    const value = things.map((thing) => thing.label).join(', ');
    return layout === 'tags' || !value ? things : [{ id: trait.id, label, value }];
  }
  const read = typeof shows === 'function' || trait?.formula ? new Set<string>() : undefined;
  const items = reader.attempt(path, (scope) => itemsOf(line, scope, layout), read);
  return (items ?? [{ id: trait?.id ?? '', label, value: '?' }]).map((item) => ({
    ...item,
    ...(read && { from: reader.behind(read) }),
    ...(trait && play.isMoney(trait) && { vital: CASH_TOTAL }),
    // A tag shows only its label.
    ...(layout === 'tags' && item.value !== undefined && { label: `${item.label}: ${item.value}` }),
  }));
}

/** Takes out the commas and spaces that empty formulas leave behind. */
const tidied = (text: string): string =>
  text
    .split(/,(?!\d)/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(', ');

/** Without one in the file, it is the character's first few choices. */
export function headlineOf(game: WrittenGame, values: Values, watcher?: Watcher): string {
  const chosen = (scope: Scope): string =>
    game.names.traits
      .filter(({ holds, hidden }) => holds === 'one' && !hidden)
      .slice(0, 3)
      .map((trait) => wordsOf(valueOf(trait, scope)))
      .join(', ');
  const text = new Reader(game, values, watcher).attempt(['sheet'], game.sheet.headline ?? chosen);
  return tidied(text ?? '').slice(0, 2 * LIMITS.name);
}

export function sheetOf(
  game: WrittenGame,
  values: Values,
  context: SheetContext = EMPTY_SHEET_CONTEXT,
  watcher?: Watcher,
): Sheet {
  const play = sheetPlay(game, values, context, watcher);
  const reader = new Reader(game, play.values, watcher);
  const sections = game.sheet.sections.map(({ lines, ...section }): SheetSection => {
    const traits = lines.flatMap((line) => traitIn(line) ?? []);
    return {
      ...section,
      items: lines.flatMap((line) => lineItems(line, section.layout, reader, play)),
      ...(section.layout === 'levels' && { empty: 'None yet.' }),
      ...(section.layout === 'tags' && traits.some((trait) => play.linesOf(trait)) && { gear: true }),
    };
  });
  const written = [...game.writings.values()].flatMap(({ id, label }) =>
    context.texts[id] ? { id, label, value: context.texts[id] } : [],
  );
  if (game.writings.size > 0) sections.push({ title: 'In their own words', layout: 'prose', items: written });
  return play.withRolls({
    headline: headlineOf(game, values, watcher),
    design: game.sheet.design,
    sections,
  });
}
