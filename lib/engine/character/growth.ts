import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { awardKind } from '../awards';
import type { Standing } from '../replay';
import { replaysInFull } from './approval';
import { standingEntries, type Character, type Phase } from './character';
import { inPhase } from './phase';
import { without } from './seals';
import { formerLifeOf } from './trace';

// What awards do to a character, and how an open phase follows a change to the sheet beneath it.

const NO_STEPS = { rolls: new Map(), answers: new Map() };

function needsReview({ replays }: Character, standing: Standing): boolean {
  const { base, awards = [] } = standing.growth ?? {};
  const sealed = base ? replays.get(base).trail.length : 0;
  const { prompt, trail } = replays.get(standing);
  const isClaim = ({ award }: EntryOf<'award'>): boolean => !!awardKind(standing.game.system, award)?.claimed;
  return !!prompt || trail.length > sealed || awards.some(isClaim);
}

/** Opens the phase, or keeps it open. If its awards ask for nothing, they take effect at once and its steps are void. */
function withPhase(character: Character, { standing, status }: Phase, entry: Entry): Partial<Character> {
  const { base, awards = [] } = standing.growth ?? {};
  if (needsReview(character, standing)) {
    const ready = replaysInFull({ ...character, standing });
    return { standing: base, phase: { standing, status: ready ? status : 'draft' } };
  }
  const steps = standingEntries(standing).map(({ seq }) => seq);
  return {
    standing: awards.length === 0 ? base : steps.length > 0 ? { ...standing, ...NO_STEPS } : standing,
    phase: undefined,
    fates: character.fates.with(steps, entry),
  };
}

function withAwards(standing: Standing, awards: readonly EntryOf<'award'>[]): Standing {
  return { ...standing, growth: { since: 0, ...standing.growth, awards } };
}

/** An award joins a draft or an open phase. Otherwise it begins a layer of its own. */
export function afterAward(character: Character, entry: EntryOf<'award'>): Partial<Character> {
  const { standing, status, phase } = character;
  const joined = (open: Standing): Standing => withAwards(open, [...(open.growth?.awards ?? []), entry]);
  if (status === 'draft') return { standing: joined(standing) };
  if (phase) return withPhase(character, { ...phase, standing: joined(phase.standing) }, entry);
  const growth = { base: standing, since: entry.seq, awards: [entry] };
  return withPhase(character, { standing: { ...standing, ...NO_STEPS, growth }, status: 'draft' }, entry);
}

/** Makes `base` the sheet that is played. For an open phase that is a break, so what no longer fits is asked again. */
export function rebased(character: Character, base: Standing, entry: Entry): Partial<Character> {
  const { phase, formerLives } = character;
  const growth = phase?.standing.growth;
  if (!phase || !growth) return { standing: base };
  const { game, benefits, adjustments } = base;
  const awards = growth.awards.filter(({ seq }) => entry.kind !== 'remove-award' || seq !== entry.target);
  const standing = { ...phase.standing, game, benefits, adjustments, growth: { ...growth, base, awards } };
  return {
    lockedAt: entry.seq,
    formerLives: [...formerLives, formerLifeOf(inPhase(character), entry.seq)],
    ...withPhase(character, { ...phase, standing }, entry),
  };
}

/** Takes away an adjustment, a benefit or an award. */
export function afterRemoval(character: Character, entry: Entry & { target: number }): Partial<Character> {
  const fates = character.fates.with([entry.target], entry);
  return { fates, ...rebased({ ...character, fates }, without(character.standing, entry.target), entry) };
}
