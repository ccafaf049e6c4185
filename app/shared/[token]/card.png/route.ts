import type { Params } from '@/app/_features/export/requests';
import { withErrorResponse, image } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { sharedCard } from '@/server/features/sheets/shares';

export const GET = (_: Request, { params }: Params<'token'>): Promise<Response> =>
  withErrorResponse(async () => image(await sharedCard(getRuntime(), (await params).token), 'image/png'));
