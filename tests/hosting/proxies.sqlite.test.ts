import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { findProgram } from '@/server/setup/programs.mjs';
import { ROOT } from '@/server/setup/root.mjs';
import { makeMove } from '../api/support/moves';
import { Socket } from '../api/support/socket';
import { freePort } from '../db/support/cluster';
import { emptyDatabase } from '../db/support/databases';
import { apiAt, seatTable, signIn } from './support/http';
import { Muster } from './support/process';
import { startProxy } from './support/proxies';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const documented = (language) => read('docs/hosting.md').match(`\`\`\`${language}\n([^\`]+)`)[1];

const guess = (at) => signIn(at, 'nobody', 'a guess');

describe.runIf(findProgram('caddy') ?? findProgram('nginx'))('signs in, rolls and hears news', () => {
  let port, site, muster, campaignId;
  beforeAll(async () => {
    const { environment, drop } = await emptyDatabase(null);
    port = await freePort();
    site = { origin: `https://localhost:${port}` };
    muster = await new Muster({
      ...environment,
      MUSTER_PUBLIC_URL: site.origin,
      MUSTER_TRUST_PROXY: 'true',
    }).start();
    ({ campaignId } = await seatTable(muster, 0));
    // This address has now had all its guesses.
    await Promise.allSettled(Array.from({ length: 10 }, () => guess(muster)));
    return () => muster.stop().then(drop);
  });

  it.for([
    ['caddy', 'the docs', documented('caddy')],
    ['caddy', 'the compose file', read('deploy/Caddyfile')],
    ['nginx', 'the docs', documented('nginx')],
  ])('behind %s, set up as in %s', async ([name, , settings], { skip }) => {
    skip(!findProgram(name));
    await startProxy(name, settings, port, muster);
    const cookie = await signIn(site, 'gm');
    expect(cookie).toContain('__Host-');
    const api = apiAt(site, cookie);
    await api.play.open({ campaignId });
    const news = await new Socket(site.origin, { ...site, cookie }).listen();
    await makeMove({ api }, campaignId, 'plain', { notation: 'd6' });
    expect(await news()).toMatchObject({ scope: 'play', campaignId });

    // Past nginx's own default of 1 MB, the answer must still be Muster's.
    const text = 'x'.repeat(2 ** 21);
    await expect(api.gmNotes.write({ campaignId, text, seen: '' })).rejects.toThrow('at most 10,000');
    const forged = { ...site, headers: { 'x-forwarded-for': '198.51.100.1' } };
    await expect(guess(forged)).rejects.toThrow('Too many');
  });
});
