import type { Params } from '@/app/_features/export/requests';
import { answering, portrait } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { readPicture } from '@/server/features/sheets/pictures';
import { sharedCharacter } from '@/server/features/sheets/shares';

export const GET = (_: Request, { params }: Params<'token'>): Promise<Response> =>
  answering(async () => {
    const { db } = getRuntime();
    return portrait(await readPicture(db, await sharedCharacter(db, (await params).token)));
  });
