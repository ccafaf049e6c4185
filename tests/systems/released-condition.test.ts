import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { quickMovesOf } from '@/lib/engine/play/condition';
import { atRevision } from '@/lib/engine/system';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { inPlay } from '../engine/support/in-play';

/** Those that the first release approved, some of them on a GM's edited pack. */
const approvedIn = (name) =>
  brotliDecompressSync(readFileSync(new URL(`../fixtures/lives/${name}.ndjson.br`, import.meta.url)))
    .toString()
    .trim()
    .split('\n')
    .slice(0, 80)
    .map((line) => JSON.parse(line))
    .filter(({ recorded }) => recorded.status === 'approved');

/** Makes any change that the vitals offer. Gives whether it was allowed. */
function changeAtRandom(hero, { play }, random) {
  const any = (items) => items[Math.floor(random() * items.length)];
  const offered = ({ id, vital, closed }) => !closed && (vital || id === 'lower' || id === 'raise');
  const { id, fields } = any(quickMovesOf(play, hero.actor, []).filter(offered));
  const choiceFor = ({ options }) => (options ? any(options)?.id : any([1, 1, 2, 5]));
  try {
    return !!hero.make(id, Object.fromEntries(fields.map((field) => [field.id, choiceFor(field)])));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

it.each(['hardnova-1', 'novarion-1'])('the released lives of %s take changes, and undo them all', (name) => {
  const files = approvedIn(name).slice(0, 12);
  expect(files).toHaveLength(12);
  for (const [index, { rules, values }] of files.entries()) {
    const system = atRevision(findSystem(rules.system), rules.revision);
    const hero = inPlay(system, values, rules.pack.tables);
    const [fresh, random] = [hero.vitals, seedrandom(`${name}/${index}`)];
    const made = Array.from({ length: 20 }).filter(() => changeAtRandom(hero, system, random)).length;
    expect(made).toBeGreaterThan(0);
    for (let last = made - 1; last >= 0; last--) hero.undo(last);
    expect([hero.actor.play, hero.vitals]).toEqual([{}, fresh]);
  }
});
