import { issueSentence } from '@/lib/parse';
import { auditLedger, type Fault } from './audit';
import { entrySchema, type Entry } from './entries';

/** The entries up to the first that is malformed or fails the audit, and what is wrong with that one. */
export function validEntries(ledger: readonly unknown[]): { entries: Entry[]; fault?: Fault } {
  const entries: Entry[] = [];
  let malformed: Fault | undefined;
  for (const raw of ledger) {
    const { data, error } = entrySchema.safeParse(raw);
    if (error) {
      malformed = { seq: entries.length, problem: issueSentence(error) };
      break;
    }
    entries.push(data);
  }
  const fault = auditLedger(entries) ?? malformed;
  return { entries: entries.slice(0, fault?.seq), fault };
}
