import { join } from 'node:path';
import { freePort } from '../db/support/cluster';
import { writeCertificate } from '../hosting/support/certificate';
import { standIn } from '../hosting/support/tunnel';
import { button, panel, signIn, signUp, startCharacter } from './support/people';
import { Server } from './support/server';
import { test as base, expect, PHONE } from './support/test';

const test = base.extend({
  edgePort: [async ({}, provide) => provide(await freePort()), { scope: 'worker' }],

  /** Every tunnel's name leads to the stand-in. */
  launchOptions: [
    ({ launchOptions, edgePort }, provide) => {
      const rule = `MAP *.trycloudflare.com 127.0.0.1:${edgePort}, `;
      const args = launchOptions.args.map((arg) => arg.replace(/(?<=^--host-resolver-rules=)/, rule));
      return provide({ ...launchOptions, args });
    },
    { scope: 'worker' },
  ],

  server: [
    async ({ edgePort }, provide) => {
      const environment = { STAND_IN_PORT: String(edgePort) };
      const server = new Server(environment, ['--share']);
      Object.assign(environment, standIn(server.data).environment);
      writeCertificate(join(server.data, 'edge.pem'));
      await provide(await server.start());
      await server.dispose();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

test('a GM shares a table, and a player comes back to it at a new address @long', async ({
  device,
  server,
}) => {
  const tunnel = standIn(server.data);
  const [gm, player] = [await device(), await device({ ...PHONE, ignoreHTTPSErrors: true })];
  await expect.poll(() => server.output).toContain('/first-account/');
  const [once] = /\S+\/first-account\/\S+/.exec(server.output);
  await gm.goto(once);
  await signUp(gm, 'Morgan');
  await gm.getByLabel('Campaign name').fill('The Long Dark');
  await button(gm, 'Create campaign').click();
  const invite = gm.getByRole('textbox', { name: 'Invite link' });
  await expect(gm.getByText('This address lasts until Muster stops')).toBeVisible();
  const first = tunnel.latest();
  const link = await invite.inputValue();
  expect(link).toContain(`${first.address}/join/`);

  await player.goto(link);
  await button(player, 'I am new here').click();
  const login = await signUp(player, 'Ada');
  await startCharacter(player);
  await expect(gm.getByText('Ada').first()).toBeVisible();
  const builder = panel(player, 'Builder');
  await builder.getByRole('radio', { name: /^Human/ }).check();
  await button(builder, /^Choose/).click();
  await expect(builder.getByRole('heading', { name: 'Species' })).toBeHidden();
  const step = await builder.getByRole('heading').first().textContent();
  const character = new URL(player.url()).pathname;

  await button(player, /^Name and portrait/).click();
  await player.getByLabel('Character name').fill('Vex Oduya');
  await expect(player.getByText('Only what you save will be here next time.')).toBeVisible();
  await player.keyboard.press('Escape');
  await expect(player.getByRole('dialog')).toBeHidden();
  const asked = player.waitForEvent('dialog');
  await player.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await button(player, /^Name and portrait/).click();
  await button(player, 'Save').click();
  await expect(player.getByRole('dialog')).toBeHidden();

  tunnel.setMode('offline');
  process.kill(first.pid, 'SIGKILL');
  await expect(gm.getByText('The tunnel has closed')).toBeVisible();
  await expect(invite).toBeHidden();
  await expect(player.getByText('ask your GM for the new link')).toBeVisible();
  tunnel.setMode('');
  await expect(invite).toHaveValue(new RegExp(`^https://(?!${first.host})`), { timeout: 120_000 });
  await player.goto(await invite.inputValue());
  await button(player, 'I have an account: sign in').click();
  await expect(player.getByLabel('Name or email')).toBeFocused();
  await signIn(player, login);
  await player.locator(`a[href="${character}"]`).first().click();
  await expect(builder.getByRole('heading').first()).toHaveText(step);
  await expect(player.getByRole('heading', { name: 'Vex Oduya' }).first()).toBeVisible();

  const { address } = tunnel.latest();
  await player.goto(`${address}/check`);
  await player.getByLabel('The link in the code').fill('a doodle');
  await button(player, 'Check the link').click();
  await expect(player.getByText('That is not the link from a sheet.')).toBeVisible();
  await player
    .getByLabel('The link in the code')
    .fill(`${first.address}/check?character=gone&seq=1&hash=${'0'.repeat(64)}`);
  await button(player, 'Check the link').click();
  await expect(player).toHaveURL(`${address}/check?character=gone&seq=1&hash=${'0'.repeat(64)}`);

  await gm.goto(once);
  await expect(gm.getByText('This link has been used')).toBeVisible();
});
