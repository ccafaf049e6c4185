import { awardKind } from '@/lib/engine/awards';
import type { DiceReading } from '@/lib/dice/reading';
import { isDiceEntry, type Entry, type DiceEntry } from '@/lib/ledger/entries';
import { isReasonId, reasonId, type Texts } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import { promptCaveats, type SourceMark } from '@/lib/packs/marks';
import type { Trend } from '@/lib/engine/system';
import { answerInWords } from '@/lib/engine/prompts';
import { covers, totalOf, type Tone } from '@/lib/engine/prompts/roll';
import type { Moment } from '@/lib/engine/replay';
import { toneOf } from '@/lib/engine/tone';
import { recall, type ApprovalFate, type Character } from '@/lib/engine/character/character';
import { isFromElsewhere, isLeftBehind } from '@/lib/engine/character/bringing';
import { knewWhatFollowed, stepsBehind } from '@/lib/engine/character/kept-life';
import { inPhase } from '@/lib/engine/character/phase';
import { answersRequest, struckHow, verdictOf, type Struck } from '@/lib/engine/character/verdicts';
import { adjustmentInWords, dormantAdjustments } from './adjustments';
import { awardInWords } from './awards';
import { benefitInWords } from './benefits';
import { BROUGHT_FROM } from './brought';
import { ELSEWHERE } from './elsewhere';

/** `kept` is an entry that replay has not reached yet. `dormant` is a roll for a step that replay has skipped. */
export type Fate = 'standing' | 'kept' | 'dormant' | Struck;

type Line = Pick<Entry, 'seq' | 'at' | 'by'> & {
  /** The reason that was given with the entry, or with the verdict on it. */
  reason?: string;
};

interface StepLine extends Line {
  step: string;
  title: string;
  rule: string;
  /** The table's row, or the choice made. */
  outcome: string;
  /** The sentences of the life story that it led to. Many steps have none. */
  story: readonly string[];
  tone: Tone;
  effects: string[];
  /** One for each effect. */
  trends: Trend[];
  /** The ids of the values that it changed. */
  changed: string[];
  caveats: SourceMark[];
  fate: Fate;
}

export interface RollLine extends StepLine {
  kind: 'roll';
  /** Whose faces they are: the server's, a player's physical dice, or a GM's ruling. */
  source: DiceEntry['kind'];
  dice: number[];
  faces: number[];
  reading?: DiceReading;
  /** With its modifiers. */
  total: number;
  approved: boolean;
}

export interface AnswerLine extends StepLine {
  kind: 'answer';
  /** Whether the player already knew the result of a later, kept roll when giving this answer. */
  foreseen: boolean;
}

export interface ActLine extends Line {
  kind: Exclude<Entry['kind'], DiceEntry['kind'] | 'answer'>;
  target?: number;
  /**
   * For an adjustment, a benefit, an award or the removal of one: what it sets, in words. For a hand-over: the member who receives the character.
   * For a `bring`: where it came from.
   */
  about?: string;
  /** Set on a GM's verdict on a roll or a choice that the player had asked to play again. */
  asked?: true;
  /** Set on an adjustment, a benefit or an award that a later entry has removed. */
  removed?: true;
  /** Set on the move of an approved character to other rules. */
  approval?: ApprovalFate;
  /** Set on a retirement that is a death. */
  dead?: true;
  /** Set on an award that the player took, with what they earned in play. */
  claimed?: true;
}

/** An entry of the ledger as a person reads it. A line's place in the log is its `seq`. */
export type LogLine = RollLine | AnswerLine | ActLine;

function outcomeOf({ entry, prompt }: Moment): string {
  if (prompt.kind !== 'roll') return entry.kind === 'answer' ? answerInWords(prompt, entry.value) : '';
  const total = totalOf(prompt, isDiceEntry(entry) ? entry.faces : []);
  const row = prompt.rows.find((candidate) => covers(candidate, total));
  return row?.detail ? `${row.label}: ${row.detail}` : (row?.label ?? String(total));
}

export const titleOf = ({ prompt }: Pick<Moment, 'prompt'>): string =>
  prompt.kind === 'roll' && prompt.name ? `${prompt.title}: ${prompt.name}` : prompt.title;

/** Only rolls and picks list their effects. Other answers are lists of amounts, which already say what changed. */
function effectsOf({ prompt, changes, game: { system, rules } }: Moment): { text: string; trend: Trend }[] {
  if (prompt.kind !== 'roll' && prompt.kind !== 'pick') return [];
  return changes.flatMap((change) => {
    const text = system.effect(change, rules.pack.tables);
    return text === undefined ? [] : { text, trend: system.trend?.(change, rules.pack.tables) ?? 'neither' };
  });
}

/** The verdicts that settle a request without declining it. */
const SETTLING: readonly Entry['kind'][] = ['approve-roll', 'reject-roll', 'rewind', 'reopen'];

/** The part of a line that later entries can change. `marked` is a roll's `approved`, or an answer's `foreseen`. */
type LineStatus = Pick<StepLine, 'by' | 'fate' | 'reason'> & { marked: boolean };

function tell(
  entry: Moment['entry'],
  moment: Moment | undefined,
  { by, fate, reason, marked }: LineStatus,
): RollLine | AnswerLine {
  const { seq, at, step } = entry;
  const effects = moment ? effectsOf(moment) : [];
  const line: StepLine = {
    seq,
    at,
    by,
    step,
    title: moment ? titleOf(moment) : step,
    rule: moment?.chapter.rule ?? '',
    outcome: moment ? outcomeOf(moment) : '',
    story: moment?.story ?? [],
    tone: moment ? toneOf(moment) : 'plain',
    effects: effects.map(({ text }) => text),
    trends: effects.map(({ trend }) => trend),
    changed: moment?.changes.map(({ id }) => id) ?? [],
    caveats: moment ? promptCaveats(moment.game, moment.prompt.tables) : [],
    fate,
    reason,
  };
  // `Object.assign`, since a spread here doubles the time that the whole log takes.
  if (!isDiceEntry(entry)) return Object.assign(line, { kind: 'answer', foreseen: marked } as const);
  const { kind: source, dice, faces } = entry;
  const roll = moment?.prompt.kind === 'roll' ? moment.prompt : undefined;
  const [total, reading] = [totalOf(roll ?? {}, faces), roll?.reading];
  return Object.assign(line, {
    kind: 'roll',
    source,
    dice,
    faces,
    reading,
    total,
    approved: marked,
  } as const);
}

interface CachedLine extends LineStatus {
  moment: Moment | undefined;
  line: RollLine | AnswerLine;
}

/** The lines last built for a ledger, by `seq`. The key is the ledger's first entry. */
const lineCacheOf = memo<Entry, CachedLine[]>(() => []);

/** Reuses the cached line if it is unchanged, as most are after a command. Callers must not mutate a line. */
function lineFor(
  cache: CachedLine[],
  entry: Moment['entry'],
  moment: Moment | undefined,
  now: LineStatus,
): CachedLine['line'] {
  const { fate, reason, marked } = now;
  const then = cache[entry.seq];
  if (
    moment &&
    then?.moment === moment &&
    then.fate === fate &&
    then.reason === reason &&
    then.marked === marked
  )
    return then.line;
  const line = tell(entry, moment, now);
  cache[entry.seq] = { ...now, moment, line };
  return line;
}

export function logOf(whole: Character, texts: Texts): LogLine[] {
  const character = whole.phase ? inPhase(whole) : whole;
  const { trail } = recall(character);
  const reached = new Set(trail.map(({ entry }) => entry.seq));
  const isBehind = stepsBehind(character);
  // An entry that replay no longer reaches is described as it was when last reached.
  const known = [
    ...character.undone.values(),
    ...character.formerLives.flatMap((life) => life.trail),
    ...trail,
  ];
  const moments = new Map(known.map((moment) => [moment.entry.seq, moment]));

  const hasReasons = Object.keys(texts).some(isReasonId);
  const reasonOf = (seq: number): string | undefined => (hasReasons ? texts[reasonId(seq)] : undefined);

  const memberIn = ({ seq }: Entry, id: string): string => (isFromElsewhere(character, seq) ? ELSEWHERE : id);

  function judgementOf(entry: Moment['entry']): LineStatus {
    const { seq, step } = entry;
    const verdict = character.fates.get(seq);
    const aimed = verdict?.kind !== 'set-roll' && verdict && 'target' in verdict && verdict.target === seq;
    const fate =
      struckHow(character, seq) ?? (reached.has(seq) ? 'standing' : isBehind(step) ? 'dormant' : 'kept');
    return {
      by: memberIn(entry, entry.by),
      fate,
      reason: (aimed ? reasonOf(verdict.seq) : undefined) ?? reasonOf(seq),
      marked: isDiceEntry(entry)
        ? verdictOf(whole, entry) === 'approved' && (fate !== 'dormant' || !!verdict)
        : knewWhatFollowed(character, entry),
    };
  }

  const dormant = new Set<Entry>(dormantAdjustments(character));

  function about(entry: Entry): string | undefined {
    const removes =
      entry.kind === 'remove-adjustment' || entry.kind === 'remove-benefit' || entry.kind === 'remove-award';
    const subject = removes ? character.entries[entry.target] : entry;
    if (entry.kind === 'bring') return BROUGHT_FROM[entry.origin];
    if (subject?.kind === 'award')
      return (
        awardInWords(whole, subject) + (isLeftBehind(whole, subject.seq) ? ', which was left behind' : '')
      );
    if (subject?.kind === 'benefit') return benefitInWords(character, subject);
    if (subject?.kind !== 'adjust') return 'to' in entry ? memberIn(entry, entry.to) : undefined;
    return (
      adjustmentInWords(character, subject) + (dormant.has(entry) ? ', which does not apply just now' : '')
    );
  }

  const cache = lineCacheOf(character.opening);
  return character.entries.map((entry): LogLine => {
    if (isDiceEntry(entry) || entry.kind === 'answer')
      return lineFor(cache, entry, moments.get(entry.seq), judgementOf(entry));
    const { seq, at, kind } = entry;
    const target = 'target' in entry ? entry.target : undefined;
    const asked = (SETTLING.includes(kind) && answersRequest(character, entry)) || undefined;
    const removed =
      ((kind === 'adjust' || kind === 'benefit' || kind === 'award') && character.fates.has(seq)) ||
      undefined;
    const approval = character.approvedMoves.get(seq);
    return {
      seq,
      at,
      by: memberIn(entry, entry.by),
      kind,
      target,
      about: about(entry),
      asked,
      removed,
      approval,
      dead: kind === 'retire' ? entry.dead : undefined,
      claimed: kind === 'award' ? awardKind(character.standing.game.system, entry.award)?.claimed : undefined,
      reason: reasonOf(seq),
    };
  });
}
