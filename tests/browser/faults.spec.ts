import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { button, panel, signIn, signUp, startCharacter } from './support/people';
import { Server } from './support/server';
import { table } from './support/table';
import { DESKTOP, expect, PHONE, test } from './support/test';

test('a player is told when the database goes away, and goes on when it is back @long', async ({
  browser,
  device,
  server,
}) => {
  const { player } = await table(device, { playerOptions: PHONE });
  const builder = panel(player, 'Builder');
  await builder.getByRole('radio', { name: /^Human/ }).check();
  const choose = button(builder, /^Choose/);
  // Not a `device`: React reports a page that the server could not draw as an uncaught error.
  const context = await browser.newContext({ ...PHONE, storageState: await player.context().storageState() });
  const newcomer = await context.newPage();

  renameSync(server.data, `${server.data}-away`);
  try {
    await choose.click();
    await expect(builder.getByText('The server has lost touch with its database.')).toBeVisible();
    await newcomer.goto(player.url());
    await expect(newcomer.getByText('This page will come back by itself.')).toBeVisible();
  } finally {
    renameSync(`${server.data}-away`, server.data);
  }
  await choose.click();
  await expect(builder.getByRole('heading', { name: 'Species' })).toBeHidden();
  await expect(panel(newcomer, 'Builder')).toBeVisible();
  await context.close();
});

/** Terminates TLS in front of a server, as a host's proxy does. */
async function httpsProxy(server) {
  const pem = join(server.data, 'proxy.pem');
  const subject = ['-subj', '/CN=lan.test', '-keyout', pem, '-out', `${pem}.crt`];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject], { stdio: 'ignore' });
  const proxy = createServer({ key: readFileSync(pem), cert: readFileSync(`${pem}.crt`) }, (from, to) => {
    const headers = {
      ...from.headers,
      'x-forwarded-proto': 'https',
      'x-forwarded-for': from.socket.remoteAddress,
    };
    const onward = request(server.loopback + from.url, { method: from.method, headers }, (answer) =>
      answer.pipe(to.writeHead(answer.statusCode, answer.headers)),
    );
    from.pipe(onward.on('error', () => to.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

test('behind an HTTPS proxy, with sign-up by invitation, the host lets a GM in and the GM a player @long', async ({
  device,
}) => {
  const server = await new Server({ MUSTER_SIGN_UP: 'invited', MUSTER_TRUST_PROXY: 'true' }).start();
  const proxy = await httpsProxy(server);
  try {
    expect(server.output).toContain('/first-account/');
    const options = {
      ...DESKTOP,
      baseURL: `https://lan.test:${proxy.address().port}`,
      ignoreHTTPSErrors: true,
    };
    const [gm, player] = [await device(options), await device(options)];
    await gm.goto('/sign-up?next=/campaigns/new');
    await expect(gm.getByText('New accounts on this server are by invitation.')).toBeVisible();
    await expect(button(gm, 'Create an account')).toBeHidden();
    const args = ['server/setup/bin.mjs', 'add-user', 'Morgan', '--data', server.data];
    const password = execFileSync(process.execPath, args, {
      env: {},
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
    await signIn(gm, 'Morgan', password);
    await gm.getByLabel('Campaign name').fill('The Long Dark');
    await button(gm, 'Create campaign').click();
    const link = await gm.getByRole('textbox', { name: 'Invite link' }).inputValue();
    expect(link).toContain(options.baseURL);

    await player.goto(link);
    await signUp(player, 'Ada');
    await startCharacter(player);
    await expect(gm.getByText('Ada').first()).toBeVisible();
    expect(await player.context().cookies()).toContainEqual(
      expect.objectContaining({
        name: expect.stringMatching(/^__Host-muster-\w+\.session-token$/),
        secure: true,
        httpOnly: true,
      }),
    );
  } finally {
    proxy.close().closeAllConnections();
    await server.dispose();
  }
});
