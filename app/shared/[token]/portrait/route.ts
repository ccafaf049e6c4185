import type { Params } from '@/app/_features/export/requests';
import { withErrorResponse, portrait } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { readPortrait } from '@/server/features/sheets/portraits';
import { sharedCharacter } from '@/server/features/sheets/shares';

export const GET = (_: Request, { params }: Params<'token'>): Promise<Response> =>
  withErrorResponse(async () => {
    const { db } = getRuntime();
    return portrait(await readPortrait(db, await sharedCharacter(db, (await params).token)));
  });
