import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { AccountPageProps } from '@/app/_features/account/account-page';
import { RecoverForm } from '@/app/_features/account/recover-form';
import { ButtonLink } from '@/app/_features/ui/button';
import { Link } from '@/app/_features/ui/link';
import { localPath, signInPath } from '@/lib/sign-up';
import { currentUser } from '@/server/auth/session';

export const metadata: Metadata = { title: 'Forgotten password' };

function Recovered({ next }: { next: string }): ReactNode {
  return (
    <>
      <h1 className="text-2xl">You are back in</h1>
      <p className="text-dim">
        Your new password is set, and your other devices are signed out. That recovery code is used up.
      </p>
      <div className="grid gap-3">
        <ButtonLink look="primary" href="/account">
          Make a new recovery code
        </ButtonLink>
        <ButtonLink href={next}>Go on without one</ButtonLink>
      </div>
    </>
  );
}

export default async function Recover({ searchParams }: AccountPageProps): Promise<ReactNode> {
  const { next: asked, done } = await searchParams;
  const next = localPath(asked);
  return (
    <section className="panel mx-auto max-w-md space-y-4 sm:mt-8">
      {done && (await currentUser()) ? (
        <Recovered next={next} />
      ) : (
        <>
          <h1 className="text-2xl">Forgotten password</h1>
          <RecoverForm next={next} />
          <p className="text-sm text-dim">
            No code? Your GM can move your seat to a new account, or the server’s host can reset your
            password.
          </p>
          <p className="text-center text-sm">
            <Link href={signInPath(next)} className="link">
              Back to signing in
            </Link>
          </p>
        </>
      )}
    </section>
  );
}
