import { expect, it } from 'vitest';
import { PLAIN_ART } from '@/lib/engine/art';
import { replayOf } from '@/lib/engine/character/character';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { SYSTEMS } from '@/lib/systems';
import { sampleLife } from '@/lib/views/sample-life';

it.each(SYSTEMS)('a sample life in $name is one that was lived, with its own dice', (system) => {
  const { seed, beats, caveats } = sampleLife(system);
  const character = autoplay(pin(system), seed, { at: '2031-05-04T00:00:00.000Z', by: 'cli' });
  const told = replayOf(character).trail.filter(({ story }) => story.length > 0);
  expect(beats.length).toBeGreaterThan(3);
  expect(beats.map(({ story, dice }) => [story, dice.map(({ face }) => face)])).toEqual(
    told.map(({ story, entry }) => [story.join(' '), entry.faces ?? []]),
  );
  const standIns = (tables) => tables.filter(({ source }) => source === 'stand-in').map(({ title }) => title);
  expect(standIns(caveats)).toEqual(standIns(Object.values(system.pack.tables)));
});

it('has plain art for a game that has none', () => {
  const system = SYSTEMS.find(({ id }) => id === 'micronauts');
  expect(sampleLife(system).system.art).not.toBe(PLAIN_ART);
  expect(sampleLife({ ...system, art: undefined }).system.art).toBe(PLAIN_ART);
});
