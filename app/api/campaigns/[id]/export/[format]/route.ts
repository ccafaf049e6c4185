import { download, idOf, userId, type Params } from '@/app/_features/export/requests';
import { withErrorResponse } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { seatInCampaign } from '@/server/access/seats';
import { partyDownload } from '@/server/features/sheets/downloads';

const offered = ['csv', 'pdf'] as const;

export const GET = (request: Request, { params }: Params<'id' | 'format'>): Promise<Response> =>
  withErrorResponse(async () => {
    const [user, { id, format: asked }] = [await userId(), await params];
    const seat = await seatInCampaign(getRuntime().db, user, idOf(id));
    return download(request, seat, { offered, asked }, partyDownload);
  });
