import { expect } from '@playwright/test';
import { campaignOf, playTo, start } from './api';
import { prompt } from './builder';
import { panel } from './people';

export const FIRST_ROLL = {
  step: 'early-education/count',
  title: 'Early Education: number of rolls',
  /** For `loadDice`. A 1 earns no rolls as a child, and a choice comes next. */
  leadsToRoll: (sums) => sums['early-education/count'] > 1,
};

/** A GM on a HardNova campaign's page, and a player at the first prompt or at a later one. */
export async function table(device, { at = { step: 'species', title: 'Species' }, playerOptions } = {}) {
  const { gm, player, campaignId, token } = await campaignOf(device, {}, playerOptions);
  const characterId = await start(player, campaignId);
  await playTo(player, characterId, at.step, { species: 'human' });
  await Promise.all([gm.goto(`/campaigns/${campaignId}`), player.goto(`/characters/${characterId}`)]);
  await expect(prompt(player)).toHaveText(at.title);
  await expect(panel(gm, 'Characters').getByRole('listitem')).toHaveCount(1);
  return { gm, player, characterId, link: `/join/${token}` };
}
