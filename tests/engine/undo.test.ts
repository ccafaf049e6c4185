import { describe, expect, it } from 'vitest';
import { undoable } from '@/lib/engine/character/undo';
import { Refusal, Stale } from '@/lib/refusal';
import { novaChild, novaLife, toyLife, toyYouth } from './support/lives';

const LOCKED = new Refusal('Undo cannot go back past a roll or a submission.');
const inReach = (table) => undoable(table.character).map(({ entry }) => entry.step);

describe('undo', () => {
  it('takes back the latest answer by adding an entry, and asks again', () => {
    const before = novaChild();
    const table = before.fork().undo('background');
    expect(table.entries).toMatchObject([...before.entries, { kind: 'undo', target: 3 }]);
    expect(table.step).toBe('background');
    expect(table.values).not.toHaveProperty('background');
    expect(table.answer('background', 'criminal').values.background).toBe('criminal');
  });

  it('goes back one answer at a time', () => {
    const table = novaChild();
    expect(inReach(table)).toEqual(['background', 'abilities', 'species']);
    expect(() => table.undo('abilities')).toThrow(Stale);
    expect(table.undo('background').undo('abilities').undo('species').values).toEqual({});
  });

  it('takes back one answer for a double click', () => {
    expect(() => novaChild().undo('background').undo('background')).toThrow(Stale);
  });

  it.each([0, 2, 99])('takes back nothing but an answer: not entry %i', (target) => {
    expect(() => toyYouth().act({ kind: 'undo', target })).toThrow('Only a choice can be undone.');
  });

  it('passes over a GM’s approval of an earlier roll', () => {
    expect(toyYouth().answer('job', 'scout').approveRoll('stat/1').undo('job').step).toBe('job');
  });

  it('reaches an answer given after a rejection, and leaves the kept ones that follow it', () => {
    const table = toyLife('pilot').reject('stat/1').roll(1).answer('job', 'clerk').undo('job');
    expect(table.step).toBe('job');
    expect(table.voids).toEqual(['job illegal']);
  });
});

describe('undo never crosses', () => {
  it('a roll', () => {
    expect(() => novaChild().roll(1).undo('background')).toThrow(LOCKED);
    expect(inReach(novaLife())).toEqual(['event', 'gimmick/1', 'training']);
  });

  it('a rejected roll', () => {
    const table = novaChild().roll(1).reject('early-education/count');
    expect(() => table.undo('background')).toThrow(LOCKED);
  });

  it('a reused roll, although the answer is newer than it', () => {
    const table = toyLife().reject('stat/2').roll(6).answer('motto', 'dare');
    expect(table.entries.at(-1).step).toBe('motto');
    expect(() => table.undo('motto')).toThrow(LOCKED);
  });

  it('a rejection, even of a dormant roll', () => {
    const pilot = toyLife('pilot').reject('stat/1').roll(1).answer('job', 'clerk');
    expect(() => pilot.reject('trial').undo('job')).toThrow(LOCKED);
  });

  it('a submission, even once it is returned', () => {
    const table = novaLife().submit();
    expect(() => table.undo('event')).toThrow('has been submitted');
    expect(() => table.verdict('return').undo('event')).toThrow(LOCKED);
  });
});
