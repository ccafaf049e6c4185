import type { Steps } from '@/lib/engine/prompts';
import { pick, type PickPrompt } from '@/lib/engine/prompts/pick';

type Spec = Omit<PickPrompt, 'kind'>;

/** The step at which a gain asks its question, and what the player is told it comes from. */
export interface Origin {
  step: string;
  title: string;
}

export const CLOSED = 'Closed to you';

/** Asks only where there is a choice. With nothing open, there is no answer. */
export function* chooseIfAny(spec: Spec): Steps<string | undefined> {
  const open = spec.options.filter(({ closed }) => !closed);
  return open.length > 1 ? yield* pick(spec) : open[0]?.id;
}

/** For a choice in which the rules, or the pack's schema, keep one option open. */
export function* choose(spec: Spec): Steps<string> {
  const id = yield* chooseIfAny(spec);
  if (id === undefined) throw new Error(`Nothing is open at ${spec.step}`);
  return id;
}

/** Moves what is closed to a folded group at the end, for a long list. */
export function closedLast(options: Spec['options']): Pick<Spec, 'options' | 'folded'> {
  const closed = options
    .filter(({ closed }) => closed)
    .map(({ id, label, closed }) => ({ id, label, closed, group: CLOSED }));
  return { options: [...options.filter(({ closed }) => !closed), ...closed], folded: [CLOSED] };
}
