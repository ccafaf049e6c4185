import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';

export const PASSWORD = 'a long walk to Centauri';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

/** Fills in the sign-up form that is on screen, and returns the login. The table sees `name`. */
export async function signUp(page, name) {
  const login = `${randomUUID()}@example.org`;
  await page.getByLabel('Name or email').fill(login);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByLabel('Display name').fill(name);
  await button(page, 'Create account').click();
  await expect(button(page, 'Sign out')).toBeVisible();
  return login;
}

export async function signIn(page, login, password = PASSWORD) {
  await page.getByLabel('Name or email').fill(login);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
}

/** Signs a GM up and makes a campaign by the book. Returns its invite link. */
export async function openCampaign(gm, name = 'The Long Dark') {
  await gm.goto('/sign-up?next=/campaigns/new');
  await signUp(gm, 'Morgan');
  await gm.getByLabel('Campaign name').fill(name);
  await expect(gm.getByLabel(/^Open table/)).toBeChecked();
  await button(gm, 'Create campaign').click();
  return gm.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

export async function startCharacter(player) {
  await button(player, 'Start a character').click();
  await expect(panel(player, 'Builder').getByRole('heading', { name: 'Species' })).toBeVisible();
}
