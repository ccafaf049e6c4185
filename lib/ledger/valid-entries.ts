import { issueSentence } from '@/lib/parse';
import { withoutPauses, type Pausing } from '@/lib/pauses';
import { auditing, type Fault } from './audit';
import { entrySchema, type Entry } from './entries';

interface ValidEntries {
  entries: Entry[];
  fault?: Fault;
}

/** `validEntries`, with a pause now and then. */
export function* checkingEntries(ledger: readonly unknown[]): Pausing<ValidEntries> {
  const entries: Entry[] = [];
  let malformed: Fault | undefined;
  for (const raw of ledger) {
    yield;
    const { data, error } = entrySchema.safeParse(raw);
    if (error) {
      malformed = { seq: entries.length, problem: issueSentence(error) };
      break;
    }
    entries.push(data);
  }
  const fault = (yield* auditing(entries)) ?? malformed;
  return { entries: entries.slice(0, fault?.seq), fault };
}

/** The entries up to the first that is malformed or fails the audit, and what is wrong with that one. */
export const validEntries = (ledger: readonly unknown[]): ValidEntries =>
  withoutPauses(checkingEntries(ledger));
