import { dequal } from 'dequal/lite';
import { create } from 'jsondiffpatch';
import { format, patch as applyPatch } from 'jsondiffpatch/formatters/jsonpatch';
import type { EarlierRules, Patch, Rules } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { memo } from '@/lib/memo';
import type { Pausing } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';
import type { Pack } from './pack';
import { packText } from './hashes';
import type { Game } from './system';

// A character file holds each pack once, and an earlier one as a JSON Patch on a later one.

const fieldOf = (value: unknown, key: string): unknown => (value as Record<string, unknown> | null)?.[key];

const differ = create({
  // By id, so that a row put in at the top does not change every row below it.
  objectHash: (row, index) => String(fieldOf(row, 'id') ?? `#${index}`),
  arrays: { detectMove: false },
  // Most of a pack is unchanged, which this sees many times faster than the library does.
  propertyFilter: (key, { left, right }) => !dequal(fieldOf(left, key), fieldOf(right, key)),
});

/** Null if the whole pack should be stored instead: when the patch is too large, or more than tables differ. */
const patchOn = memo((from: Pack) =>
  memo((to: Pack): Patch | null => {
    if (from.revision !== to.revision || from.text !== to.text) return null;
    const patch = format(differ.diff(from, to)) as Patch;
    return patch.length <= LIMITS.patchSteps && JSON.stringify(patch).length < packText(to).length
      ? patch
      : null;
  }),
);

/** `earlier` is oldest first, and so is the result. */
export function* writeEarlierRules(
  earlier: readonly Game['rules'][],
  current: Pack,
): Pausing<EarlierRules[]> {
  const packs = [...earlier.map(({ pack }) => pack), current];
  const written: EarlierRules[] = [];
  for (const [index, { pack, ...rest }] of earlier.entries()) {
    yield;
    const twin = packs.findLastIndex((other) => packText(other) === packText(pack));
    const base = Math.max(twin, index + 1);
    const patch = twin > index ? [] : patchOn(packs[base] ?? current)(pack);
    const whole = !patch || earlier.length - index > LIMITS.earlierRules;
    written.push(whole ? { ...rest, pack } : { ...rest, ...(base < earlier.length && { base }), patch });
  }
  return written;
}

function patched(pack: Pack, patch: Patch): unknown {
  const copy: unknown = JSON.parse(packText(pack));
  try {
    applyPatch(copy, patch);
  } catch {
    throw new Refusal('A patch in its earlier rules does not fit the pack that it is for.');
  }
  return copy;
}

/** `read` checks each pack, its size too, before the next is made from it. */
export function* readEarlierRules(
  earlier: readonly EarlierRules[],
  current: Game,
  read: (rules: Rules) => Pausing<Game>,
): Pausing<Game[]> {
  if (earlier.filter(({ patch }) => patch).length > LIMITS.earlierRules)
    throw new Refusal(`A character file has at most ${LIMITS.earlierRules} patches.`);
  const games = new Map<number | undefined, Game>([[undefined, current]]);
  for (const [place, { base, patch, pack, ...rest }] of [...earlier.entries()].reverse()) {
    const from = games.get(base)?.rules.pack;
    if (!from) throw new Refusal('The base of a patch must come later in its earlier rules.');
    games.set(
      place,
      yield* read({ ...rest, pack: !patch ? pack : patch.length > 0 ? patched(from, patch) : from }),
    );
  }
  return [...games.values()].slice(1);
}
