import { idOf, userId, type Params } from '@/app/_features/export/requests';
import { answering, portrait } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { seatAtCharacter } from '@/server/access/seats';
import { readPicture } from '@/server/features/sheets/pictures';

export const GET = (_: Request, { params }: Params<'id'>): Promise<Response> =>
  answering(async () => {
    const [user, { id }] = [await userId(), await params];
    const { db } = getRuntime();
    await seatAtCharacter(db, user, idOf(id));
    return portrait(await readPicture(db, id));
  });
