import { describe, expect, it } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { pick } from '@/lib/engine/prompts/pick';
import { replay } from '@/lib/engine/replay';
import { extend, load } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { bodyOf } from '@/lib/ledger/chain';
import { chain, PLAYER } from './support/ledger';
import { HARDNOVA, toyLife, toyYouth } from './support/lives';
import { Table, viaJson } from './support/table';
import { toy, TOY } from './support/toy';

describe('replay', () => {
  it('gives the sheet of a whole life, from its stored entries', () => {
    const { life, prompt } = replay(load(TOY, viaJson(toyLife().entries)).standing);
    expect(prompt).toBeUndefined();
    expect(life.values).toEqual({
      ...{ home: 'moon', 'stat/1': 4, 'stat/2': 1, 'stat/3': 1, job: 'scout', trial: 5 },
      ...{ prize: 'medal', medal: 3, wit: 3, grit: 0, fate: 2, farewell: 'go' },
    });
  });

  it('carries on from a character already loaded', () => {
    const { entries, values } = toyLife();
    const character = extend(load(TOY, entries.slice(0, 6)), entries.slice(6));
    expect(replay(character.standing).life.values).toEqual(values);
  });

  it('puts each change down to its entry and its rule, within a batch too', () => {
    expect(toyYouth().now.trail[2]).toMatchObject({
      entry: { seq: 3 },
      changes: [{ id: 'stat/2', from: undefined, to: 1, step: 'stat/2', rule: '1' }],
    });
  });

  it('will not let a procedure ask for one step twice', () => {
    function* procedure(life) {
      life.begin(toy.chapters[0]);
      for (;;) yield* pick({ step: 'home', title: 'Home', options: [{ id: 'moon', label: 'Moon' }] });
    }
    expect(() => new Table(pin({ ...toy, procedure })).answer('home', 'moon')).toThrow('asks for home twice');
  });
});

describe('a stored entry that does not fit, with no rejection to explain it', () => {
  it.each([
    ['an illegal answer', 5, { value: 'king' }],
    ['an answer to a step that is never asked', 5, { step: 'career' }],
    ['a roll for a step that is never asked', 6, { step: 'ordeal' }],
    ['a roll with other dice', 6, { dice: [8] }],
  ])('is an error: %s', (_, seq, changes) => {
    const bodies = toyLife().entries.map(bodyOf);
    const entries = chain(bodies.with(seq, { ...bodies[seq], ...changes }));
    expect(() => load(TOY, entries)).toThrow(`Entry ${seq} of c1 does not fit on replay`);
  });
});

describe('automatic play', () => {
  it('finishes a life that its seed fixes', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => autoplay(HARDNOVA, seed, PLAYER));
    expect(replay(first.standing).prompt).toBeUndefined();
    expect(again.entries).toEqual(first.entries);
    expect(replay(other.standing).life.values).not.toEqual(replay(first.standing).life.values);
  });
});
