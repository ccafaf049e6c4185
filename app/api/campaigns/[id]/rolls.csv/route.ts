import { currentUser } from '@/server/auth/session';
import { rollsCsv } from '@/server/http/rolls-csv';
import { getRuntime } from '@/server/runtime';

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const user = await currentUser();
  return rollsCsv(getRuntime().db, user, (await params).id, new URL(request.url).searchParams);
}
