import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findProgram } from '@/server/setup/programs.mjs';
import { newFolder } from '../../cli/support/muster';
import { writeCertificate } from './certificate';

/** Fails if the text has changed so that a name would be left to lead somewhere else. */
function replacing(text, ...pairs) {
  for (const [from, to] of pairs) {
    if (text.search(from) < 0) throw new Error(`The settings no longer have ${from}`);
    text = text.replace(from, to);
  }
  return text;
}

/** Each changes only addresses and certificates, and returns the program's arguments. */
const SET_UP = {
  caddy(settings, { file, pem, port, upstream }) {
    // With its own certificate and no automatic HTTPS, Caddy neither calls nor installs an authority.
    const contained = '{\nadmin off\nauto_https off\nocsp_stapling off\ndefault_bind 127.0.0.1\n}\n';
    const site = replacing(
      settings,
      [
        /^(muster\.example\.org|\{\$MUSTER_DOMAIN\}) \{/,
        `https://localhost:${port} {\ntls "${pem}" "${pem}"`,
      ],
      [/\S+:3000\b/, upstream],
    );
    writeFileSync(file, contained + site);
    return ['run', '--adapter', 'caddyfile', '--config', file];
  },
  nginx(settings, { folder, file, pem, port, upstream }) {
    const site = replacing(
      settings,
      [/listen 443/, `listen 127.0.0.1:${port}`],
      [/\/etc\/letsencrypt\/\S+\.pem/g, pem],
      [/127\.0\.0\.1:3000\b/, upstream],
    );
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (use) => `${use}_temp_path ${use};`,
    );
    const alone = 'daemon off; master_process off; pid nginx.pid; events {}';
    writeFileSync(file, `${alone} http { access_log off; ${temporary.join(' ')}\n${site}\n}`);
    return ['-p', folder, '-e', 'stderr', '-c', file];
  },
};

/** Runs the real program on loopback, in front of a server, for as long as the test. */
export async function startProxy(name, settings, port, muster) {
  const folder = newFolder();
  const [file, pem] = [join(folder, 'settings'), writeCertificate(join(folder, 'site.pem'))];
  const args = SET_UP[name](settings, { folder, file, pem, port, upstream: `127.0.0.1:${muster.port}` });
  const child = spawn(findProgram(name), args, {
    env: { HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  // Node's fetch cannot be given one certificate to trust, and warns of the alternative.
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    child.kill('SIGKILL');
    await ended;
  });
  const answers = () => child.exitCode !== null || fetch(`https://localhost:${port}/api/health`);
  await vi.waitFor(answers, { timeout: 100_000 });
  if (child.exitCode !== null) throw new Error(`${name} did not start: ${log}`);
}
