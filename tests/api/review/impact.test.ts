import { expect, it } from 'vitest';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

it('an adjustment is weighed with all that follows from it, and nothing is stored', async () => {
  const { gm, character, characterId } = await makeScene(server, 'submitted');
  const itemsOf = (title) => character.view.sheet.sections.find((section) => section.title === title).items;
  const [{ note: ability }] = itemsOf('Skills');
  const { id, value: was } = itemsOf('Abilities').find(({ label }) => label === ability);
  const value = was === 1 ? 2 : 1;
  const { sheet } = await gm.api.review.stakes({ characterId, act: { kind: 'adjust', id, value } });
  expect(sheet).toEqual([
    { section: 'Abilities', label: ability, before: `${was}`, after: `${value}` },
    ...itemsOf('Skills')
      .filter(({ note }) => note === ability)
      .map(({ label, value: level }) => ({
        section: 'Skills',
        label,
        before: `${level} (total ${level + was})`,
        after: `${level} (total ${level + value})`,
      })),
  ]);
  expect((await gm.api.character.get({ characterId })).ledger).toEqual(character.view.ledger);
});
