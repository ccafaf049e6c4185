import type { Params } from '@/app/_features/export/requests';
import { answering, image } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { sharedCard } from '@/server/features/sheets/shares';

export const GET = (_: Request, { params }: Params<'token'>): Promise<Response> =>
  answering(async () => image(await sharedCard(getRuntime(), (await params).token), 'image/png'));
