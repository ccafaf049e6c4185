// What `muster start` tells the host.
import { toString as drawQrCode } from 'qrcode';
import { firstAccountPath } from '../features/account/first-account';
import { localOrigin, reachOf } from '../addresses';
import type { Serving } from '../http/serve';
import type { Settings } from '../settings';

async function tunnelLines({ publicOrigin = '', discord }: Settings): Promise<string[]> {
  const lines = [
    '',
    (await drawQrCode(publicOrigin, { type: 'terminal', small: true })).trimEnd(),
    `Players can reach it at ${publicOrigin}`,
    'The address changes at each start, and may take a few seconds to work.',
    'Each time, send your players the invite link from your campaign’s page.',
    'Those who have played before sign in, and find their characters as they left them.',
  ];
  if (discord) {
    lines.push(
      `For Discord sign-in, add this redirect to your application: ${publicOrigin}/api/auth/callback/discord`,
    );
  }
  return lines;
}

export async function banner({ bound, runtime }: Serving): Promise<string> {
  const { settings, store } = runtime;
  const { publicOrigin, networkOrigins, share, commands } = reachOf(runtime);
  const lasting = share ? undefined : publicOrigin;
  const lines = [`Muster is running at ${localOrigin(bound)}`];
  if (lasting || networkOrigins.length > 0)
    lines.push(`Players can reach it at ${lasting ?? networkOrigins.join(' or ')}`);
  else if (!share) {
    lines.push(
      'Only this computer can reach it. To let players in, start it with one of these:',
      `  in this room     ${commands.room}`,
      `  online tonight   ${commands.online}`,
    );
  }
  lines.push(`Its data is in ${store.name}`);
  if (share) lines.push(...(await tunnelLines(settings)));
  if (settings.demo)
    lines.push('This is a demo: anyone who can reach it can enter as its GM or as a player.');
  const path = await firstAccountPath(runtime);
  if (path) {
    lines.push(
      '',
      'Sign-up is by invitation. Make your own account with this link, which works once:',
      `${lasting ?? localOrigin(bound)}${path}`,
    );
  }
  return lines.join('\n');
}
