import { expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { optionIn, play } from './play';

const factsOf = (figure) => Object.fromEntries(figure.rows.map(({ label, value }) => [label, value]));

test('an Inherent Focus says what it does to the class, unless class gates are off', () => {
  const detail = (id, house) => optionIn(play({}, { house }).asked['inherent-focus'], id).detail;
  expect(detail('psychic-training')).toMatch(
    /^[^.]+\. You must become a Psychic, whole or partial\. Bonus skill: [^.]+\.$/,
  );
  expect(detail('vi-worker-bot')).toContain('You can never be a Psychic, whole or partial.');
  expect(detail('gunslinger')).not.toContain('whole or partial');
  expect(detail('vi-worker-bot', { 'class-gates': false })).not.toContain('whole or partial');
});

test('ruling 2: a school says that it puts skills off, and that a career must follow', () => {
  const offer = (id) => factsOf(previewOf(play().asked['term/1/career/1'], id)[1]);
  expect(offer('college')).toMatchObject({
    Afterwards: 'You must serve a term in a career',
    'Terms with a Learning roll': '2, 3 and 5, where others have 1, 2 and 4',
    'Term of the Free Skill': '3, where others have 2',
  });
  expect(offer('college')).not.toHaveProperty('On finishing');
  expect(offer('military-academy')['On finishing']).toBe('A Commission');
});

test('no prompt speaks of a rule that is off', () => {
  const help = (house) => {
    const { asked } = play({}, { house });
    return ['polity', 'inherent-focus', 'class'].map((step) => asked[step].help).join(' ');
  };
  expect(help({})).toMatch(/which classes you may take.*to be a VI.*close a class/);
  expect(help({ 'class-gates': false, 'origin-foci': false })).not.toMatch(/class|VI/);
});

test('setting out says which classes are then open, and what would open the rest', () => {
  const classes = (script) => factsOf(previewOf(play(script).asked['term/1/next'], 'leave')[0]);
  expect(classes({})['Open to you']).not.toContain('Sunblade');
  expect(classes({}).Sunblade).toBe('The Sunblade class needs a term in Monk.');
  expect(classes({ 'term/1/career/1': 'monk' })['Open to you']).toContain('Sunblade');
});
