import { download, idOf, userId, type Params } from '@/app/_features/export/requests';
import { withErrorResponse } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { seatAtCharacter } from '@/server/access/seats';
import { characterDownload } from '@/server/features/sheets/downloads';

const offered = ['json', 'markdown', 'csv', 'pdf', 'foundry'] as const;

export const GET = (request: Request, { params }: Params<'id' | 'format'>): Promise<Response> =>
  withErrorResponse(async () => {
    const [user, { id, format: asked }] = [await userId(), await params];
    const { seat } = await seatAtCharacter(getRuntime().db, user, idOf(id));
    return download(request, seat, { offered, asked }, (order, format) =>
      characterDownload(order, id, format),
    );
  });
