import { idOf, userId, type Params } from '@/app/_features/export/requests';
import { withErrorResponse, portrait } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { seatAtCharacter } from '@/server/access/seats';
import { readPortrait } from '@/server/features/sheets/portraits';

export const GET = (_: Request, { params }: Params<'id'>): Promise<Response> =>
  withErrorResponse(async () => {
    const [user, { id }] = [await userId(), await params];
    const { db } = getRuntime();
    await seatAtCharacter(db, user, idOf(id));
    return portrait(await readPortrait(db, id));
  });
