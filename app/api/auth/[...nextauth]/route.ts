import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { authOptions } from '@/server/auth/options';
import { withinBodyLimit } from '@/server/http/body-limit';
import { getRuntime } from '@/server/runtime';

interface RouteContext {
  params: Promise<{ nextauth: string[] }>;
}

export const GET = (request: NextRequest, context: RouteContext): Promise<Response> =>
  NextAuth(request, context, authOptions(getRuntime()));

export const POST = (request: NextRequest, context: RouteContext): Promise<Response> =>
  withinBodyLimit(request, (limited) => GET(limited, context));
