import { getRuntime } from '@/server/runtime';
import { isHealthy } from '@/server/services/health';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  const ok = await isHealthy(getRuntime().db);
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}
