import { Readable } from 'node:stream';
import { userId } from '@/app/_features/export/requests';
import { withErrorResponse, attachment } from '@/server/http/files';
import { getRuntime } from '@/server/runtime';
import { accountExport } from '@/server/features/account/export';
import { THROTTLES } from '@/server/throttle';

export const GET = (): Promise<Response> =>
  withErrorResponse(async () => {
    const id = await userId();
    await THROTTLES.accountExports.take(id);
    const bytes = Readable.from(accountExport(getRuntime().db, id), { objectMode: false });
    return attachment(Readable.toWeb(bytes) as ReadableStream, 'application/json', 'muster-account.json');
  });
