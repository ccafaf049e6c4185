import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { inviteIn } from '@/lib/sign-up';
import { keptDestination } from '@/server/auth/destination';
import { authOptions } from '@/server/auth/options';
import { currentSession } from '@/server/auth/session';
import { withinBodyLimit } from '@/server/http/body-limit';
import { getRuntime } from '@/server/runtime';
import { endSession } from '@/server/access/sessions';

interface RouteContext {
  params: Promise<{ nextauth: string[] }>;
}

export const GET = (request: NextRequest, context: RouteContext): Promise<Response> =>
  NextAuth(request, context, authOptions(getRuntime(), inviteIn(keptDestination(request.cookies))));

export const POST = (request: NextRequest, context: RouteContext): Promise<Response> =>
  withinBodyLimit(request, async (limited) => {
    // Not in next-auth's own event, which would swallow a failure and report that the session had ended.
    const session = (await context.params).nextauth[0] === 'signout' && (await currentSession());
    if (session) await endSession(getRuntime(), session);
    return GET(limited, context);
  });
