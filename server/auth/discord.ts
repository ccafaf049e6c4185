import type { AuthOptions } from 'next-auth';
import discord, { type DiscordProfile } from 'next-auth/providers/discord';
import type { Settings } from '../settings';

type Profile = DiscordProfile & { global_name?: string | null };

export function discordProviders({ discord: keys }: Settings): AuthOptions['providers'] {
  if (!keys) return [];
  const provider = discord<Profile>({
    ...keys,
    // Without it, a callback that names its issuer (RFC 9207) is refused.
    issuer: 'https://discord.com',
    // Muster has no use for the email address that the provider asks for by default.
    authorization: { params: { scope: 'identify' } },
    // `global_name` is what Discord shows. `username` is a lower-case handle.
    profile: ({ id, global_name, username }) => ({ id, name: global_name || username }),
  });
  return [provider];
}
