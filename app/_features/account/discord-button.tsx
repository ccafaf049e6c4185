import { getProviders, signIn } from 'next-auth/react';
import { useEffect, type ReactNode } from 'react';
import { signInPath } from '@/lib/sign-up';
import { Button } from '../ui/button';

/** With this hash in its URL, the sign-in page goes straight on to Discord. */
const CONTINUE = '#discord';

/** Discord returns to the server's public address, so the sign-in must start there too, where its cookies will be. */
async function continueWithDiscord(next: string): Promise<void> {
  const { origin } = new URL((await getProviders())?.discord?.callbackUrl ?? location.href);
  if (origin === location.origin) await signIn('discord', { callbackUrl: next });
  else location.assign(origin + signInPath(next) + CONTINUE);
}

export function DiscordButton({ next }: { next: string }): ReactNode {
  useEffect(() => {
    if (location.hash !== CONTINUE) return;
    // Remove the hash, or the browser's Back button would lead to Discord again.
    history.replaceState(null, '', location.pathname + location.search);
    void signIn('discord', { callbackUrl: next });
  }, [next]);
  return <Button onClick={() => continueWithDiscord(next)}>Continue with Discord</Button>;
}
