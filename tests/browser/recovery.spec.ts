import { query, signedUp } from './support/api';
import { inspect } from './support/inspect';
import { button, panel, PASSWORD } from './support/people';
import { expect, PHONE, test } from './support/test';

test('a recovery code, shown once, leads from the sign-in page to where its owner was going', async ({
  device,
}) => {
  const laptop = await signedUp(await device(), 'Ada');
  const { login } = await query(laptop, 'account.get');
  await laptop.goto('/account');
  const recovery = panel(laptop, 'Recovery code');
  await recovery.getByLabel('Password').fill(PASSWORD);
  await button(recovery, 'Make a recovery code').dblclick();
  const code = await recovery.getByText(/^(\w{5}-){3}\w{5}$/).innerText();
  await expect(recovery.getByText(code)).toBeFocused();
  await inspect(laptop);
  await laptop.reload();
  await expect(button(recovery, 'Replace my recovery code')).toBeVisible();
  await expect(laptop.getByText(code)).toHaveCount(0);

  const phone = await device(PHONE);
  await phone.goto('/campaigns/new');
  await phone.getByRole('link', { name: 'Forgot your password?' }).click();
  await phone.getByLabel('Recovery code').fill(code);
  await phone.getByLabel('Name or email').fill(login);
  await phone.getByLabel('New password').fill('a new way home');
  await inspect(phone);
  await button(phone, 'Set password and sign in').dblclick();
  await phone.getByRole('link', { name: 'Go on without one' }).click();
  await expect(phone.getByLabel('Campaign name')).toBeVisible();
  await expect(laptop.getByRole('dialog', { name: 'You are signed out' })).toBeVisible();
});

test('a recovery code leaves the screen once another device replaces it @long', async ({ device }) => {
  const laptop = await signedUp(await device(), 'Ada');
  const phone = await device({ ...PHONE, storageState: await laptop.context().storageState() });
  const codeOn = (page) => page.getByText(/^(\w{5}-){3}\w{5}$/);
  for (const page of [laptop, phone]) {
    await page.goto('/account');
    await panel(page, 'Recovery code').getByLabel('Password').fill(PASSWORD);
    await button(page, /recovery code$/).click();
    await expect(codeOn(page)).toBeVisible();
  }
  await expect(button(laptop, 'Replace my recovery code')).toBeVisible();
  await expect(codeOn(laptop)).toHaveCount(0);
  await expect(codeOn(phone)).toBeVisible();
});

test('a page that stays open renews its sign-in after a day', async ({ device }) => {
  const page = await signedUp(await device(), 'Ada');
  const cookie = async () =>
    (await page.context().cookies()).find(({ name }) => name.endsWith('session-token')).value;
  await page.clock.install();
  await page.goto('/account');
  await expect(panel(page, 'Devices')).toBeVisible();
  const first = await cookie();
  await page.clock.fastForward('25:00:00');
  await expect.poll(cookie).not.toBe(first);
  expect(await query(page, 'account.me')).toMatchObject({ name: 'Ada' });
});
