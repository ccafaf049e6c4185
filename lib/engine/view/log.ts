import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { reasonId, type Texts } from '@/lib/ledger/file';
import { unpublished, type Provenance } from '../pack';
import { answerInWords } from '../prompts';
import { covers, totalOf } from '../prompts/roll';
import { replay, type Moment } from '../replay';
import type { Character } from '../review/character';
import { knewWhatFollowed, stepsBehind } from '../review/kept-life';

/** `kept` is ahead of where replay has got to; `dormant` is a roll that replay has passed by. */
export type Fate = 'standing' | 'kept' | 'dormant' | 'undone' | 'voided' | 'rejected';

type Line = Pick<Entry, 'seq' | 'at' | 'by'> & {
  /** The GM's words on the entry. */
  reason?: string;
};

interface Played extends Line {
  step: string;
  title: string;
  rule: string;
  /** The table's row, or the choice made. */
  outcome: string;
  effects: string[];
  /** The ids of the values that it changed. */
  changed: string[];
  caveats: Provenance[];
  fate: Fate;
}

export interface RollLine extends Played {
  kind: 'roll';
  dice: number[];
  faces: number[];
  /** With its modifiers. */
  total: number;
  approved: boolean;
}

export interface AnswerLine extends Played {
  kind: 'answer';
  /** The player gave it knowing a kept roll that came after it. */
  foreseen: boolean;
}

export interface ActLine extends Line {
  kind: Exclude<Entry['kind'], 'roll' | 'answer'>;
  target?: number;
}

/** An entry of the ledger as a person reads it. A line's place in the log is its `seq`. */
export type LogLine = RollLine | AnswerLine | ActLine;

const STRUCK: Partial<Record<Entry['kind'], Fate>> = {
  undo: 'undone',
  void: 'voided',
  'reject-roll': 'rejected',
};

function outcomeOf({ entry, prompt }: Moment): string {
  if (prompt.kind !== 'roll') return entry.kind === 'answer' ? answerInWords(prompt, entry.value) : '';
  const total = totalOf(prompt, entry.kind === 'roll' ? entry.faces : []);
  const row = prompt.rows.find((candidate) => covers(candidate, total));
  return row?.detail ? `${row.label}: ${row.detail}` : (row?.label ?? String(total));
}

const titleOf = ({ prompt }: Moment): string =>
  prompt.kind === 'roll' && prompt.name ? `${prompt.title}: ${prompt.name}` : prompt.title;

export function logOf(character: Character, texts: Texts): LogLine[] {
  const { system, rules } = character.standing.game;
  const { trail } = replay(character.standing);
  const reached = new Set(trail.map(({ entry }) => entry.seq));
  const isBehind = stepsBehind(character);
  // An entry that is not reached now is told as it was when it last was.
  const known = [...character.undone.values(), ...character.formerLives.flat(), ...trail];
  const moments = new Map(known.map((moment) => [moment.entry.seq, moment]));

  function played(entry: EntryOf<'roll' | 'answer'>): Played {
    const { seq, at, by, step } = entry;
    const moment = moments.get(seq);
    // An answer that is a list of amounts spells out its own effects.
    const told = moment?.prompt.kind === 'roll' || moment?.prompt.kind === 'pick' ? moment.changes : [];
    const struck = STRUCK[character.fates.get(seq)?.kind ?? entry.kind];
    return {
      seq,
      at,
      by,
      step,
      title: moment ? titleOf(moment) : step,
      rule: moment?.chapter.rule ?? '',
      outcome: moment ? outcomeOf(moment) : '',
      effects: told.flatMap((change) => system.effect(change, rules.pack.tables) ?? []),
      changed: moment?.changes.map(({ id }) => id) ?? [],
      caveats: unpublished(moment?.prompt.tables ?? []),
      fate: struck ?? (reached.has(seq) ? 'standing' : isBehind(step) ? 'dormant' : 'kept'),
    };
  }

  function rollLine(entry: EntryOf<'roll'>): RollLine {
    const { seq, dice, faces } = entry;
    const verdict = character.fates.get(seq);
    const prompt = moments.get(seq)?.prompt;
    const line = played(entry);
    return {
      ...line,
      kind: 'roll',
      dice,
      faces,
      total: totalOf(prompt?.kind === 'roll' ? prompt : {}, faces),
      approved:
        verdict?.kind === 'approve-roll' || (character.status === 'approved' && line.fate === 'standing'),
      reason: verdict && texts[reasonId(verdict.seq)],
    };
  }

  return character.entries.map((entry): LogLine => {
    if (entry.kind === 'roll') return rollLine(entry);
    if (entry.kind === 'answer') {
      return { ...played(entry), kind: 'answer', foreseen: knewWhatFollowed(character, entry) };
    }
    const { seq, at, by, kind } = entry;
    return {
      seq,
      at,
      by,
      kind,
      target: 'target' in entry ? entry.target : undefined,
      reason: texts[reasonId(seq)],
    };
  });
}
