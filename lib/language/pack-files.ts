import type { Pack } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { cellsOf, withValue, type Path } from '@/lib/packs/tree';
import { importDraft } from '@/lib/packs/upgrade';
import { readYaml, writeYaml } from '@/lib/packs/yaml';
import { parseJson } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import { CUSTOM, type GameFile } from './file';
import { draftOf, sizeOfGame } from './game-packs';
import { soundGame } from './load';
import { problemAtLine } from './mistake';
import { withTables } from './write-tables';

// The file that a pack is exported as and imported from. For a game that is written in the language, it is a game file.

export function packFileOf(system: System, pack: Pack): string {
  return pack.text ?? (system.file ? withTables(system.file, pack.tables) : writeYaml(system, pack));
}

/** The id of the system that a file is for. It need not be sound YAML, so that a mistake is told by the right reader. */
export function systemNamedIn(text: string): string | undefined {
  const { system } = cellsOf(parseJson(text));
  const named =
    typeof system === 'string' ? system : /^["']?system["']? *:\s*["']?([\w-]+)/im.exec(text)?.[1];
  return named?.toLowerCase();
}

/** A game file as it is kept, so that it has one hash however it was saved. It may come within a pack, as JSON. */
export function gameTextIn(saved: string): string {
  const unmarked = saved.replace(/^\uFEFF/, '');
  const { text } = cellsOf(parseJson(unmarked));
  return typeof text === 'string' ? text : unmarked.replace(/\r\n?/g, '\n');
}

const HEADER = ['format', 'version', 'system', 'language'];

/** All that a file says besides its tables, by section. Order counts, as it does among chapters. */
function rulesIn({ source, given, traits, written }: GameFile): Map<string, string> {
  let data = source.data;
  for (const { ownRows, rows } of traits) if (ownRows && rows) data = withValue(data, rows.path, 'rows');
  const sections = Object.entries(given).filter(([key]) => !HEADER.includes(key));
  const rules = new Map(
    sections.map(([key, { path }]) => [key, JSON.stringify(cellsOf(data)[String(path[0])])]),
  );
  return rules.set(
    'tables',
    written
      .map(({ id }) => id)
      .sort()
      .join(),
  );
}

function tablesFrom(system: System, own: GameFile, text: string): Pack['tables'] {
  const { file } = soundGame(text);
  const refusal = (path: Path, what: string): Refusal => {
    const message = `${what} A campaign of ${system.name} takes only changes to its tables’ rows. To play this file as it is, choose “Your own game”, which on the command line is ${CUSTOM}.`;
    return new Refusal(problemAtLine({ line: file.source.lineOf(path), path, message }));
  };
  const [ours, theirs] = [rulesIn(own), rulesIn(file)];
  const section = [...theirs.keys(), ...ours.keys()].find((key) => ours.get(key) !== theirs.get(key));
  if (section) throw refusal([section], `What it has under ${quoted(section)} is not built in.`);
  for (const { id, table, columns, rowsPath } of file.written) {
    const known = own.written.find((each) => each.id === id)?.columns ?? [];
    const added = columns.find((column) => !known.some((each) => each.id === column.id));
    if (added)
      throw refusal(rowsPath, `The column ${quoted(added.title)} of ${table.title} is not built in.`);
  }
  return file.tables;
}

/** Reads a file as a draft for the system. That of a GM's own game may be any text, and any other has a pack's form. */
export function readPackFile(system: System, saved: string): Pack {
  const named = systemNamedIn(saved);
  if (system.describedBy) {
    if (named && named !== CUSTOM)
      throw new Refusal(`It holds tables for ${quoted(named)}, and is not a game file.`);
    const text = gameTextIn(saved);
    sizeOfGame(text);
    return draftOf(text);
  }
  if (!system.file || named !== CUSTOM) return importDraft(system, readYaml(saved));
  const tables = tablesFrom(system, soundGame(system.file).file, gameTextIn(saved));
  return importDraft(system, { ...system.pack, tables });
}
