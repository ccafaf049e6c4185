import type { Steps } from '@/lib/engine/prompts';
import { pick, type PickPrompt } from '@/lib/engine/prompts/pick';

/** A pick that is not asked when an edited pack leaves it one answer. */
export function* choose(spec: Omit<PickPrompt, 'kind'>): Steps<string> {
  const [first, second] = spec.options.filter(({ closed }) => !closed);
  return first && !second ? first.id : yield* pick(spec);
}
