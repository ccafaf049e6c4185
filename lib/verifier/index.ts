import { checkingEntries } from '@/lib/ledger/valid-entries';
import { bodyOf, canonical } from '@/lib/ledger/chain';
import type { EntryBody, Entry } from '@/lib/ledger/entries';
import { FILE_VERSION, fileHeaderSchema, fileSchema, type Rules, type Values } from '@/lib/ledger/file';
import { parse } from '@/lib/parse';
import { withoutPauses, type Pausing } from '@/lib/pauses';
import { NeedsNewerMuster, Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { readEarlierRules } from '@/lib/engine/earlier-rules';
import { resolveHouseRules } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { parsingPack } from '@/lib/packs/inspect';
import { apply, begin } from '@/lib/engine/character/apply';
import { withGames, replayOf, type Character } from '@/lib/engine/character/character';
import { decide } from '@/lib/engine/character/decide';
import { voidsDue } from '@/lib/engine/character/kept-life';
import { atRevision, rulesHashOf, type Game, type System } from '@/lib/engine/system';

export type Verification =
  | { result: 'verified'; character: Character }
  | { result: 'failed'; problem: string; /** The first bad entry, where one is to blame. */ seq?: number }
  | { result: 'cannot-check'; problem: string };

class BadEntry extends Refusal {
  constructor(
    readonly seq: number,
    problem: string,
  ) {
    super(problem);
  }
}

function systemIn(system: System, pack: unknown): System {
  try {
    return system.describedBy?.(pack) ?? system;
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof NeedsNewerMuster) throw error;
    throw new Refusal(`Its game file is not sound. ${error.message}`);
  }
}

/** `checked` holds the games that have already been read, whose packs need no second check. */
function* readGame(rules: Rules, systems: readonly System[], checked: Map<unknown, Game>): Pausing<Game> {
  const latest = systems.find(({ id }) => id === rules.system);
  if (!latest) throw new NeedsNewerMuster(`This version of Muster has no system ${quoted(rules.system)}.`);
  const revised = atRevision(latest, rules.revision);
  if (!revised) {
    const what = latest.describedBy
      ? `version ${rules.revision} of the language of game files`
      : `revision ${rules.revision} of ${latest.name}`;
    throw new NeedsNewerMuster(
      `It was made under ${what}; this version of Muster knows up to ${latest.revision}.`,
    );
  }
  const system = systemIn(revised, rules.pack);
  const resolved = resolveHouseRules(system.houseRules, rules.houseRules);
  const missing = Object.keys(resolved).find((id) => !Object.hasOwn(rules.houseRules, id));
  if (missing) throw new Refusal(`Its rules give no value for the house rule ${missing}.`);
  const isChecked = system.describedBy || checked.get(rules.pack)?.system === system;
  const pack = isChecked ? (rules.pack as Pack) : yield* parsingPack(system.packSchema, rules.pack);
  const game = { system, rules: { ...rules, pack } };
  checked.set(pack, game);
  // Hashing a pack takes as long as checking it, and is remembered.
  yield;
  rulesHashOf(game);
  return game;
}

/** The entries that the review rules would have written for the act that `entry` begins. */
function entriesDue(character: Character, entry: Entry): EntryBody[] {
  const act = bodyOf(entry);
  if (act.kind === 'open' || act.kind === 'void')
    throw new BadEntry(entry.seq, 'Nothing before it calls for it.');
  try {
    return decide(character, act);
  } catch (error) {
    throw error instanceof Refusal ? new BadEntry(entry.seq, `It was not legal: ${error.message}`) : error;
  }
}

/** Goes through the ledger act by act, as the server did. */
function* reenact(games: readonly Game[], ledger: readonly unknown[]): Pausing<Character> {
  const { entries, fault: invalid } = yield* checkingEntries(ledger);
  const fault = invalid && new BadEntry(invalid.seq, invalid.problem);
  const [opening] = entries;
  if (opening?.kind !== 'open') throw fault ?? new Refusal('Its ledger is empty.');
  const game = games.find((each) => rulesHashOf(each) === opening.rules);
  if (!game) throw new BadEntry(0, "It pins other rules than the file's.");

  let character = withGames(begin(game, opening), games);
  const expect = (body: EntryBody): void => {
    const seq = character.entries.length;
    const entry = entries[seq];
    if (!entry && fault) throw fault;
    if (!entry || canonical(bodyOf(entry)) !== canonical(body)) {
      const due = 'step' in body ? `${body.kind} for ${body.step}` : body.kind;
      const problem = entry ? 'It is not the entry' : 'The ledger ends before the entry';
      throw new BadEntry(seq, `${problem} that the rules call for here (${due}).`);
    }
    character = apply(character, entry);
  };
  for (let entry; (entry = entries[character.entries.length]);) {
    yield;
    entriesDue(character, entry).forEach(expect);
    voidsDue(character).forEach(expect);
  }
  if (fault) throw fault;
  return character;
}

function checkValues(claimed: Values, replayed: Values): void {
  const show = (values: Values, id: string): string =>
    Object.hasOwn(values, id) ? canonical(values[id]) : 'nothing';
  const id = Object.keys({ ...claimed, ...replayed }).find(
    (key) => show(claimed, key) !== show(replayed, key),
  );
  if (id === undefined) return;
  throw new Refusal(
    `Its values give ${show(claimed, id)} for ${quoted(id)}, but replay gives ${show(replayed, id)}.`,
  );
}

/** `verify`, with a pause now and then. */
export function* verifying(input: unknown, systems: readonly System[]): Pausing<Verification> {
  try {
    const header = fileHeaderSchema.safeParse(input).data;
    if (!header) throw new Refusal('It is not a Muster character file.');
    if (header.version > FILE_VERSION) {
      throw new NeedsNewerMuster(
        `It is in version ${header.version} of the format, which is newer than this Muster.`,
      );
    }
    const file = parse(fileSchema, input);
    const checked = new Map<unknown, Game>();
    const read = (rules: Rules): Pausing<Game> => readGame(rules, systems, checked);
    const game = yield* read(file.rules);
    const earlier = yield* readEarlierRules(file.earlierRules ?? [], game, read);
    const character = yield* reenact([game, ...earlier], file.ledger);
    if (rulesHashOf(character.standing.game) !== rulesHashOf(game)) {
      throw new Refusal('Its `rules` are not the ones that its ledger pins last.');
    }
    checkValues(file.values, replayOf(character).life.values);
    return { result: 'verified', character };
  } catch (error) {
    if (error instanceof NeedsNewerMuster) return { result: 'cannot-check', problem: error.message };
    if (error instanceof BadEntry) return { result: 'failed', problem: error.message, seq: error.seq };
    if (error instanceof Refusal) return { result: 'failed', problem: error.message };
    throw error;
  }
}

/** Checks a character file from end to end: docs/character-file.md lists the checks. */
export const verify = (input: unknown, systems: readonly System[]): Verification =>
  withoutPauses(verifying(input, systems));
