import { allOf, counted } from '@/lib/words';

/**
 * How many characters the member who rolled this one has started in its campaign. A ledger cannot record this, since
 * other attempts may start or end after its last entry, so it cannot be verified.
 */
export interface Attempts {
  /** Which attempt this character is, from 1. */
  number: number;
  started: number;
  /** These three count the other attempts. `undecided` are drafts and submissions. Any not counted are approved. */
  abandoned: number;
  retired: number;
  undecided: number;
  /** The others that died in service, if any did. They were not dropped, and use up no attempt. */
  died?: number;
  /** Set if it was started after a character of that member's died. Only the attempts since then are counted. */
  replacement?: true;
  /** Set if it was brought in. What was tried elsewhere is not counted. */
  brought?: true;
  /** Once it has been handed over: the attempts of the member who plays it now. */
  newPlayer?: { started: number; dropped: number };
}

function fatesOf({ started, abandoned, retired, undecided, died = 0 }: Attempts): string[] {
  const approved = started - 1 - abandoned - retired - undecided - died;
  return Object.entries({
    abandoned,
    retired,
    'still open': undecided,
    approved,
    'died in service': died,
  }).flatMap(([fate, count]) => (count > 0 ? `${count} ${fate}` : []));
}

/** Whether there is another attempt that it could have been picked over. */
export const hasOthers = ({ started, died = 0, newPlayer }: Attempts): boolean =>
  started - died > 1 || !!newPlayer?.started;

/** For a list: "attempt 1 of 6 (others: 5 abandoned)". */
export function attemptsInBrief(attempts: Attempts): string {
  const { number, started, newPlayer } = attempts;
  const own =
    started > 1
      ? `attempt ${number} of ${started} (others: ${fatesOf(attempts).join(', ')})`
      : attempts.replacement
        ? 'a replacement'
        : 'only attempt';
  return newPlayer ? `${own}, handed over` : own;
}

/** "Attempt 1 of 6 by its player. The others: 5 abandoned." It names nobody, so it is safe to export. */
export function attemptsInFull(attempts: Attempts): string {
  const { number, started, newPlayer } = attempts;
  const who = `${newPlayer ? 'the member who started it' : 'its player'}${attempts.brought ? ' in this campaign' : ''}`;
  const by = attempts.replacement ? `by ${who} at replacing a character who died` : `by ${who}`;
  const own =
    started > 1
      ? `Attempt ${number} of ${started} ${by}. The other${started > 2 ? 's' : ''}: ${allOf(fatesOf(attempts))}.`
      : attempts.replacement
        ? 'A replacement for a character who died.'
        : `The only attempt ${by}.`;
  if (!newPlayer?.started) return own;
  return `${own} It was handed to a player who has started ${counted(newPlayer.started, 'other')} and dropped ${newPlayer.dropped || 'none'}.`;
}
