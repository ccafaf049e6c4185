import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Document, isScalar, parseDocument, visit } from 'yaml';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import type { Pack } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { workbookOf, checkPackSize } from './inspect';
import { cellsOf, childrenOf, isCells, type Node } from './tree';

const MOST_ALIASES = 50;

/** Puts keys in the schema's order, which is easier to read than a stored pack's sorted order. */
function inOrder(node: Node): unknown {
  if (Array.isArray(node.value)) return childrenOf(node).map(inOrder);
  if (!isCells(node.value)) return node.value;
  const fields = childrenOf(node).map((child) => [child.shape.key, inOrder(child)]);
  return {
    ...(node.shape.kind === 'union' && { type: cellsOf(node.value).type }),
    ...Object.fromEntries(fields),
  };
}

export function writeYaml(system: System, pack: Pack): string {
  const tables = inOrder(workbookOf(system.packSchema, pack).root);
  const { format, version, revision } = pack;
  const document = new Document({ format, version, system: pack.system, revision, tables });
  visit(document, {
    Collection(_, node) {
      node.flow = JSON.stringify(node).length < 100;
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** Checks for duplicate keys and limits aliases here, since the library's own checks take quadratic time. */
function refuseRepeats(document: Document): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MOST_ALIASES) throw new Refusal(`A pack has at most ${MOST_ALIASES} aliases.`);
    },
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) throw new Refusal('A field’s name must be plain text.');
        const name = String(key.value);
        if (seen.has(name)) throw new Refusal(`The field ${quoted(name)} is given twice in one place.`);
        seen.add(name);
      }
    },
  });
}

/** Reads YAML, and so JSON, as plain data. No tag runs code, and aliases cannot multiply it past a pack's size. */
export function readYaml(text: string): unknown {
  checkPackSize(utf8ToBytes(text).length);
  try {
    const document = parseDocument(text, { uniqueKeys: false, schema: 'core', resolveKnownTags: false });
    const [error] = document.errors;
    if (error) throw error;
    refuseRepeats(document);
    const json = JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES }));
    checkPackSize(json.length);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const [cause = ''] = (error as Error).message.split('\n');
    throw new Refusal(`It cannot be read as YAML: ${cause.slice(0, 200).replace(/[:.]$/, '')}.`);
  }
}
