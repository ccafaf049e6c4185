import { isDiceEntry } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import { covers, totalOf } from '../prompts/roll';
import type { Moment } from '../replay';
import type { Character } from './character';
import { stepsBehind } from './kept-life';
import { inPhase, underWay } from './phase';
import { traceOf, type Trace } from './trace';
import { struckHow } from './verdicts';

// An event is a moment as it reads. A kept roll may come back on another table, and is then another event, so an
// event's id is its entry's `seq` followed by how many other readings that entry has had: "12", and then "12-1".

function readingOf({ entry, prompt, story }: Moment): string {
  const row =
    prompt.kind === 'roll' && isDiceEntry(entry)
      ? prompt.rows.find((each) => covers(each, totalOf(prompt, entry.faces)))
      : undefined;
  return JSON.stringify([row?.label, story]);
}

const readingsIn = memo(
  ({ trail }: Trace) => new Map(trail.map((moment) => [moment.entry.seq, readingOf(moment)])),
);

/** Readings are only ever compared with others from the same code, so that rewording a story changes no id. */
export function eventId({ formerLives }: Character, moment: Moment): string {
  const { seq } = moment.entry;
  const earlier = formerLives.flatMap((life) => (life.until > seq && readingsIn(life).get(seq)) || []);
  if (earlier.length === 0) return String(seq);
  const reading = readingOf(moment);
  const place = [...new Set([...earlier, reading])].indexOf(reading);
  return place === 0 ? String(seq) : `${seq}-${place}`;
}

const momentOf = (character: Character, id: string): Moment | undefined =>
  traceOf(character.phase ? inPhase(character) : character).trail.find(
    ({ entry }) => entry.seq === parseInt(id),
  );

/** Of an event that is not gone: whether replay has yet to come back to it. */
export const isEventAhead = (character: Character, id: string): boolean => !momentOf(character, id);

/** Whether an event has left the life for good. One that is kept, and that replay has yet to come back to, has not. */
export function isEventGone(character: Character, id: string): boolean {
  const entry = character.entries[parseInt(id)];
  if (!entry || !('step' in entry) || struckHow(character, entry.seq)) return true;
  const moment = momentOf(character, id);
  return moment ? eventId(character, moment) !== id : stepsBehind(underWay(character))(entry.step);
}
