import { getRuntime } from '@/server/runtime';
import { healthProblem } from '@/server/features/health';

export const dynamic = 'force-dynamic';

export async function GET(): Promise<Response> {
  const problem = await healthProblem(getRuntime().db);
  return Response.json(
    { ok: !problem, problem },
    { status: problem ? 503 : 200, headers: { 'cache-control': 'no-store' } },
  );
}
