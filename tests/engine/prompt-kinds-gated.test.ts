import { describe, expect, it } from 'vitest';
import { Refusal, Stale } from '@/lib/refusal';
import { choose, living } from '../views/support/living';

describe('a step that a house rule adds', () => {
  const houseRules = [{ id: 'prodigy', name: 'Prodigy', type: 'switch', default: false, steps: ['talent'] }];
  function* procedure(life) {
    yield* choose('home');
    if (life.house.prodigy) life.set('talent', yield* choose('talent'));
    yield* choose('job');
  }
  const atHome = (prodigy) => living(procedure, { houseRules }, { prodigy });

  it('is refused by the rule’s name while the rule is off, and not as if it came too late', () => {
    const answer = () => atHome(false).answer('home', 'yes').answer('talent', 'yes');
    expect(answer).toThrow('That step needs the house rule Prodigy, which is off for this character.');
    expect(answer).toThrow(Refusal);
    expect(answer).not.toThrow(Stale);
  });

  it('is a step like any other while the rule is on', () => {
    expect(() => atHome(true).answer('talent', 'yes')).toThrow(Stale);
    expect(atHome(true).answer('home', 'yes').answer('talent', 'yes').values.talent).toBe('yes');
  });

  it('does not change what is said of other steps', () => {
    expect(() => atHome(false).answer('job', 'yes')).toThrow(Stale);
  });
});
