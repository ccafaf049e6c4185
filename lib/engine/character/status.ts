import { Stale } from '@/lib/refusal';
import type { Character, Status } from './character';

const WHY_NOT: Record<Status, string> = {
  draft: 'This character is not waiting for a verdict.',
  submitted: 'This character has been submitted, and cannot change until the GM returns it.',
  approved: 'This character has been approved, which seals its rolls and choices.',
  abandoned: 'This character has been abandoned.',
  retired: 'This character has been retired.',
};

export const ONE_CLAIM = 'That award has been taken already, and each is taken only once.';

export function requireStatus({ status }: Character, ...allowed: Status[]): void {
  if (!allowed.includes(status)) throw new Stale(WHY_NOT[status]);
}
