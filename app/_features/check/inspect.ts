import { verify, type Verification } from '@/lib/verifier';
import { connectionsIn, findingsOf, textsIn } from '@/lib/views/findings';
import type { Term } from '@/lib/engine/glossary';
import { glossaryFor } from '@/lib/views/glossary';
import { sheetCopyOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { parseJson } from '@/lib/parse';
import { SYSTEMS } from '@/lib/systems';
import type { Version } from '@/server/features/audit/version-status';

// This imports every system, so it is loaded only once there is a file to check.

export type Inspection =
  | Exclude<Verification, { result: 'verified' }>
  | ({
      result: 'verified';
      version: Version;
      firstHash: string;
      copy: SheetCopy;
      glossary: Term[];
    } & ReturnType<typeof findingsOf>);

export function inspect(text: string): Inspection {
  const json = parseJson(text);
  if (json === undefined) return { result: 'failed', problem: 'It is not JSON, or is cut short.' };
  const outcome = verify(json, SYSTEMS);
  if (outcome.result !== 'verified') return outcome;
  const { opening, entries } = outcome.character;
  const { seq, hash } = entries.at(-1) ?? opening;
  const version = { characterId: opening.character, seq, hash };
  const texts = textsIn(json);
  const copy = sheetCopyOf(outcome.character, { texts, play: {}, connections: connectionsIn(json) });
  return {
    result: 'verified',
    version,
    firstHash: (entries[0] ?? opening).hash,
    copy,
    glossary: glossaryFor(outcome.character.standing.game),
    ...findingsOf(outcome.character, texts),
  };
}
