import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { inviteIn } from '@/lib/sign-up';
import { authOptions } from '@/server/auth/options';
import { withinBodyLimit } from '@/server/http/body-limit';
import { getRuntime } from '@/server/runtime';

interface RouteContext {
  params: Promise<{ nextauth: string[] }>;
}

/** next-auth keeps the page to go on to in this cookie while the browser is away at Discord. */
const destinationOf = ({ cookies }: NextRequest): string =>
  (cookies.get('__Secure-next-auth.callback-url') ?? cookies.get('next-auth.callback-url'))?.value ?? '';

export const GET = (request: NextRequest, context: RouteContext): Promise<Response> =>
  NextAuth(request, context, authOptions(getRuntime(), inviteIn(destinationOf(request))));

export const POST = (request: NextRequest, context: RouteContext): Promise<Response> =>
  withinBodyLimit(request, (limited) => GET(limited, context));
