import { allOf, cited } from '@/lib/words';
import type { CharacterDetails } from './character';
import { isElsewhere } from './elsewhere';
import type { ActLine, LogLine } from './log';
import { subjectOf } from './subject';

/** A message that tells a player what a GM did to their character. */
export interface GmNotice {
  seq: number;
  tone: 'good' | 'info' | 'warn' | 'bad';
  title: string;
  reason?: string;
  /** What the player should do or expect next. */
  next?: string;
}

type Meaning = Omit<GmNotice, 'seq' | 'reason'>;
type CharacterLog = Pick<CharacterDetails, 'log' | 'turn' | 'status' | 'phase' | 'sealedBefore'>;

const KEPT = 'The rest of the life is kept, and comes back once you have played this step again.';

const keptIn = (log: readonly LogLine[]): string | undefined =>
  log.some((line) => 'fate' in line && line.fate === 'kept') ? KEPT : undefined;

function nameOf(log: readonly LogLine[], line: LogLine): string {
  const subject = subjectOf(log, line);
  if (!subject) return '';
  return `your ${subject.kind === 'roll' ? `${subject.total} on` : 'choice for'} ${cited(subject.title)}`;
}

/** The removals of adjustments that were written with a rewind, by the same command. */
function removedWith(log: readonly LogLine[], { seq, at, by }: LogLine): ActLine[] {
  const removals: ActLine[] = [];
  for (const line of log.slice(seq + 1)) {
    if (line.kind !== 'remove-adjustment' || line.at !== at || line.by !== by) break;
    removals.push(line);
  }
  return removals;
}

function voidedBy(log: readonly LogLine[], rewind: LogLine): string {
  const removed = removedWith(log, rewind).map(({ about = '' }) => about);
  const adjustments = removed.length > 1 ? 'So are the adjustments' : 'So is the adjustment';
  const more = removed.length > 0 ? ` ${adjustments} that set ${allOf(removed)}.` : '';
  return `The life goes back to that roll, and all that followed is void.${more}`;
}

/** Whether a verdict is on a phase: one that follows an approval which still stood, and an award after that. */
function isGrowth(log: readonly LogLine[], { seq }: LogLine): boolean {
  const before = log.slice(0, seq);
  const first = before.findIndex((line) => isApproval(line));
  return first >= 0 && before.slice(first).some((line) => line.kind === 'award' && !line.removed);
}

function instructionIn(line: LogLine, log: readonly LogLine[]): Meaning | undefined {
  switch (line.kind) {
    case 'reject-roll':
    case 'rewind':
      return {
        tone: line.asked ? 'good' : 'bad',
        title: `Your GM ${line.asked ? 'granted a reroll of' : 'rejected'} ${nameOf(log, line)}`,
        next: line.kind === 'rewind' ? voidedBy(log, line) : keptIn(log),
      };
    case 'reopen':
      return {
        tone: line.asked ? 'good' : 'warn',
        title: `Your GM reopened ${nameOf(log, line)}${line.asked ? ', as you asked' : ''}`,
        next: keptIn(log),
      };
    case 'return':
      if (isGrowth(log, line)) {
        const next = 'You can submit it again. To change a roll or a choice, ask for it in the ledger.';
        return { tone: 'warn', title: 'Your GM returned this growth', next };
      }
      return {
        tone: 'warn',
        title: 'Your GM returned this character',
        next: 'You can change the name and notes and submit again. To change a roll or a choice, ask for it in the ledger.',
      };
  }
}

const isPlayers = (line: LogLine): boolean =>
  line.kind === 'roll' ? line.source !== 'set-roll' : line.kind === 'answer' || line.kind === 'submit';

/** The notices that the player must act on: all since their last move, and any earlier one about the current step. */
export function instructionsFor({ log, turn, sealedBefore, ...character }: CharacterLog): GmNotice[] {
  const { status } = character.phase ?? character;
  const due = turn?.kind === 'roll' ? turn.rolls.map(({ step }) => step) : [turn?.step];
  const lastPlayed = log.findLastIndex(isPlayers);
  const isDue = (line: LogLine): boolean => {
    const target = 'target' in line ? log[line.target ?? -1] : undefined;
    if (!target || !('step' in target) || !due.includes(target.step)) return false;
    return !log.slice(line.seq).some((later) => 'step' in later && later.step === target.step);
  };
  return log.slice(sealedBefore).flatMap((line) => {
    const meaning =
      status === 'draft' &&
      !isElsewhere(line) &&
      (line.seq > lastPlayed || isDue(line)) &&
      instructionIn(line, log);
    return meaning ? { ...meaning, seq: line.seq, reason: line.reason } : [];
  });
}

/** The requests that nothing has answered, about rolls and choices that still count. */
const unanswered = (log: readonly LogLine[]): LogLine[] =>
  log.filter(
    (line) =>
      line.kind === 'request' &&
      !isElsewhere(line) &&
      subjectOf(log, line)?.fate === 'standing' &&
      !log
        .slice(line.seq + 1)
        .some((later) => 'target' in later && [line.seq, line.target].includes(later.target)),
  );

const isApproval = ({ kind }: LogLine): boolean => kind === 'approve' || kind === 'approve-on-trust';

/** The unanswered requests that an approval closed. A withdrawn approval closes none. */
function closedBy(log: readonly LogLine[], approval: LogLine): LogLine[] {
  const withdrawn = log.flatMap((line) => (line.kind === 'withdraw-approval' ? [line.target] : []));
  if (withdrawn.includes(approval.seq)) return [];
  const approvals = log.filter((line) => isApproval(line) && !withdrawn.includes(line.seq));
  return unanswered(log).filter((request) => approvals.find(({ seq }) => seq > request.seq) === approval);
}

const endsSubmission = (line: LogLine): boolean =>
  line.kind === 'repin'
    ? line.approval !== 'kept'
    : ['roll', 'reject-roll', 'rewind', 'reopen', 'return'].includes(line.kind);

const endsWaiting = (line: LogLine): boolean =>
  isApproval(line) || endsSubmission(line) || line.kind === 'abandon';

const AWARDS_TOLD = 3;

/** Awards come every game night, so word of one goes once the player has played on, or newer ones have come. */
function isOldAward(log: readonly LogLine[], { seq }: LogLine): boolean {
  const later = log.slice(seq + 1);
  return later.some(isPlayers) || later.filter(({ kind }) => kind === 'award').length >= AWARDS_TOLD;
}

function newsOfAct(line: ActLine, log: readonly LogLine[]): Meaning | undefined {
  switch (line.kind) {
    case 'decline':
      return { tone: 'warn', title: `Your GM declined your request about ${nameOf(log, line)}` };
    case 'approve-roll':
      return (
        line.asked && {
          tone: 'warn',
          title: `Your GM answered your request by approving ${nameOf(log, line)}`,
        }
      );
    case 'approve': {
      const asked = closedBy(log, line).map((request) => nameOf(log, request));
      if (asked.length === 0) return undefined;
      return {
        tone: 'warn',
        title: 'Your GM approved this character as it was',
        next: `That closes your request about ${allOf(asked)}.`,
      };
    }
    case 'adjust':
      return line.removed ? undefined : { tone: 'info', title: `Your GM set ${line.about}` };
    case 'remove-adjustment':
      return { tone: 'info', title: `Your GM removed the adjustment that set ${line.about}` };
    case 'remove-benefit':
      return { tone: 'info', title: `A connection ended, and its benefit with it: ${line.about}` };
    case 'award':
      return line.removed || isOldAward(log, line)
        ? undefined
        : { tone: 'good', title: `Your GM awarded you ${line.about}` };
    case 'remove-award':
      return isOldAward(log, line)
        ? undefined
        : { tone: 'warn', title: `Your GM took back an award: ${line.about}` };
    case 'withdraw-approval':
      if (isGrowth(log, line))
        return { tone: 'warn', title: 'Your GM withdrew the approval of your latest growth' };
      return {
        tone: 'warn',
        title: 'Your GM withdrew this character’s approval',
        next: log.slice(line.seq).some(endsWaiting)
          ? undefined
          : 'It is out of the party, and waits for a new verdict.',
      };
    case 'repin':
      return {
        tone: line.approval === 'lost' ? 'warn' : 'info',
        title: 'Your GM moved this character to the campaign’s current rules',
        next: line.approval === 'kept' ? 'It kept all its choices, and its approval.' : undefined,
      };
    case 'hand-over':
      return { tone: 'info', title: 'Your GM handed this character to you' };
    case 'reinstate': {
      const died = log.slice(0, line.seq).findLast((each): each is ActLine => each.kind === 'retire')?.dead;
      return {
        tone: 'good',
        title: `Your GM brought this character ${died ? 'back to life' : 'out of retirement'}`,
      };
    }
  }
}

function newsIn(line: LogLine, log: readonly LogLine[]): Meaning | undefined {
  if (line.kind === 'answer') return undefined;
  if (line.kind !== 'roll') return newsOfAct(line, log);
  if (line.source !== 'set-roll') return undefined;
  return { tone: 'info', title: `Your GM set ${line.title} to ${line.total}` };
}

const draftAgain = (line: LogLine): string =>
  line.kind === 'repin' && line.approval
    ? 'Its life did not fit them as it was, so it is a draft again, and out of the party. Play any step that is due, and submit it again.'
    : 'That made it a draft, which you must submit again.';

/**
 * Notices of what others have done since the character became this player's. They need no action and can arrive
 * mid-step, so playing on does not dismiss them.
 */
export function newsFor({ log, status }: CharacterLog, playerId: string): GmNotice[] {
  const submitted = status === 'draft' ? log.findLast(({ kind }) => kind === 'submit') : undefined;
  const unsubmitted = submitted && log.slice(submitted.seq).find(endsSubmission);
  const handed = log.findLast((line) => line.kind === 'hand-over');
  const toldWithRewind = new Set<LogLine>(
    log.flatMap((line) => (line.kind === 'rewind' ? removedWith(log, line) : [])),
  );
  return log.slice(handed?.seq).flatMap((line) => {
    const meaning =
      line.by !== playerId && !isElsewhere(line) && !toldWithRewind.has(line) && newsIn(line, log);
    if (!meaning) return [];
    // Skip a ruling that was later struck out: its line now shows that verdict's reason instead of its own.
    const struck = line.kind === 'roll' && !['standing', 'kept', 'dormant'].includes(line.fate);
    const next = line === unsubmitted ? draftAgain(line) : meaning.next;
    return struck ? [] : { ...meaning, next, seq: line.seq, reason: line.reason };
  });
}
