import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { inviteIn } from '@/lib/sign-up';
import { signInCookies } from '@/server/auth/cookies';
import { keptDestination } from '@/server/auth/destination';
import { authOptions } from '@/server/auth/options';
import { renewSession } from '@/server/auth/renewal';
import { currentHeaders, currentSession } from '@/server/auth/session';
import { withinBodyLimit } from '@/server/http/body-limit';
import { getRuntime } from '@/server/runtime';
import { endSession } from '@/server/access/sessions';

interface RouteContext {
  params: Promise<{ nextauth: string[] }>;
}

const actionOf = async ({ params }: RouteContext): Promise<string | undefined> => (await params).nextauth[0];

export async function GET(request: NextRequest, context: RouteContext): Promise<Response> {
  const [headers, runtime] = [await currentHeaders(), getRuntime()];
  if ((await actionOf(context)) === 'session') return renewSession(runtime, headers);
  // next-auth takes its own address, which is Discord's redirect, only from here. A tunnel's is not known at start.
  if (runtime.settings.publicOrigin) process.env.NEXTAUTH_URL = runtime.settings.publicOrigin;
  return NextAuth(request, context, {
    ...authOptions(runtime, inviteIn(keptDestination(runtime, headers))),
    cookies: signInCookies(runtime, headers),
  });
}

export const POST = (request: NextRequest, context: RouteContext): Promise<Response> =>
  withinBodyLimit(request, async (limited) => {
    // End the session here rather than in next-auth's event, which would swallow a failure and report success.
    const session = (await actionOf(context)) === 'signout' && (await currentSession());
    if (session) await endSession(getRuntime(), session);
    return GET(limited, context);
  });
