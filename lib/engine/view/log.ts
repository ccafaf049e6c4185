import { isThrown, type Entry, type EntryOf, type Thrown } from '@/lib/ledger/entries';
import { reasonId, type Texts } from '@/lib/ledger/file';
import { unpublished, type Provenance } from '../pack';
import { answerInWords } from '../prompts';
import { covers, totalOf } from '../prompts/roll';
import { replay, type Moment } from '../replay';
import type { Character } from '../review/character';
import { knewWhatFollowed, stepsBehind } from '../review/kept-life';
import { struckHow, verdictOf, type Struck } from '../review/verdicts';

/** `kept` is ahead of where replay has got to; `dormant` is a roll that replay has passed by. */
export type Fate = 'standing' | 'kept' | 'dormant' | Struck;

type Line = Pick<Entry, 'seq' | 'at' | 'by'> & {
  /** The words that were given with the entry, or with the verdict on it. */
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
  /** Whose faces they are: the server's, a player's physical dice, or a GM's ruling. */
  source: Thrown['kind'];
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
  kind: Exclude<Entry['kind'], Thrown['kind'] | 'answer'>;
  target?: number;
  /** What an adjustment sets, in words, or the member whom a character is handed to. */
  about?: string;
}

/** An entry of the ledger as a person reads it. A line's place in the log is its `seq`. */
export type LogLine = RollLine | AnswerLine | ActLine;

function outcomeOf({ entry, prompt }: Moment): string {
  if (prompt.kind !== 'roll') return entry.kind === 'answer' ? answerInWords(prompt, entry.value) : '';
  const total = totalOf(prompt, isThrown(entry) ? entry.faces : []);
  const row = prompt.rows.find((candidate) => covers(candidate, total));
  return row?.detail ? `${row.label}: ${row.detail}` : (row?.label ?? String(total));
}

export const titleOf = ({ prompt }: Pick<Moment, 'prompt'>): string =>
  prompt.kind === 'roll' && prompt.name ? `${prompt.title}: ${prompt.name}` : prompt.title;

/** An answer that is a list of amounts spells out its own effects. */
const effectsOf = ({ prompt, changes, game }: Moment): string[] =>
  prompt.kind === 'roll' || prompt.kind === 'pick'
    ? changes.flatMap((change) => game.system.effect(change, game.rules.pack.tables) ?? [])
    : [];

export function logOf(character: Character, texts: Texts): LogLine[] {
  const { trail, adjusted } = replay(character.standing);
  const reached = new Set(trail.map(({ entry }) => entry.seq));
  const isBehind = stepsBehind(character);
  // An entry that is not reached now is told as it was when it last was.
  const known = [
    ...character.undone.values(),
    ...character.formerLives.flatMap((life) => life.trail),
    ...trail,
  ];
  const moments = new Map(known.map((moment) => [moment.entry.seq, moment]));

  function played(entry: Moment['entry']): Played {
    const { seq, at, by, step } = entry;
    const moment = moments.get(seq);
    const verdict = character.fates.get(seq);
    const aimed = verdict?.kind !== 'set-roll' && verdict && 'target' in verdict && verdict.target === seq;
    return {
      seq,
      at,
      by,
      step,
      title: moment ? titleOf(moment) : step,
      rule: moment?.chapter.rule ?? '',
      outcome: moment ? outcomeOf(moment) : '',
      effects: moment ? effectsOf(moment) : [],
      changed: moment?.changes.map(({ id }) => id) ?? [],
      caveats: unpublished(moment?.prompt.tables ?? []),
      fate:
        struckHow(character, seq) ?? (reached.has(seq) ? 'standing' : isBehind(step) ? 'dormant' : 'kept'),
      reason: (aimed ? texts[reasonId(verdict.seq)] : undefined) ?? texts[reasonId(seq)],
    };
  }

  function rollLine(entry: Thrown): RollLine {
    const { seq, kind: source, dice, faces } = entry;
    const prompt = moments.get(seq)?.prompt;
    const line = played(entry);
    const total = totalOf(prompt?.kind === 'roll' ? prompt : {}, faces);
    const approved =
      verdictOf(character, entry) === 'approved' && (line.fate !== 'dormant' || character.fates.has(seq));
    // A spread here would take as long as all the rest of the log.
    return Object.assign(line, { kind: 'roll', source, dice, faces, total, approved } as const);
  }

  function adjustment(entry: EntryOf<'adjust'>): string {
    const label = adjusted.find((each) => each.entry === entry)?.label;
    return label
      ? `${label} to ${entry.value}`
      : `${entry.id} to ${entry.value}, which does not apply just now`;
  }

  return character.entries.map((entry): LogLine => {
    if (isThrown(entry)) return rollLine(entry);
    if (entry.kind === 'answer') {
      const foreseen = knewWhatFollowed(character, entry);
      return Object.assign(played(entry), { kind: 'answer', foreseen } as const);
    }
    const { seq, at, by, kind } = entry;
    const target = 'target' in entry ? entry.target : undefined;
    const about = entry.kind === 'adjust' ? adjustment(entry) : 'to' in entry ? entry.to : undefined;
    return { seq, at, by, kind, target, about, reason: texts[reasonId(seq)] };
  });
}
