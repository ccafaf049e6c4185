import { idOf, userId, type Params } from '@/app/_export/requests';
import { answering, portrait } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { seatAtCharacter } from '@/server/services/access';
import { readPicture } from '@/server/services/pictures';

export const GET = (_: Request, { params }: Params<'id'>): Promise<Response> =>
  answering(async () => {
    const [user, { id }] = [await userId(), await params];
    const { db } = getRuntime();
    await seatAtCharacter(db, user, idOf(id));
    return portrait(await readPicture(db, id));
  });
