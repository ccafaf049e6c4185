import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { parse } from '@/lib/parse';
import type { Db } from '../db/transact';
import { rollFilterInput } from '../features/audit/router';
import { idInput } from '../trpc/inputs';
import { seatInCampaign } from '../access/seats';
import type { User } from '../access/sessions';
import { COLUMNS, rollRecords, type RollRecord } from '../features/audit/records';
import { THROTTLES } from '../throttle';
import { withErrorResponse, attachment } from './files';

function download(records: AsyncIterable<RollRecord>): Response {
  const csv = stringify({
    header: true,
    columns: [...COLUMNS],
    bom: true,
    escape_formulas: true,
    // A spreadsheet that splits on semicolons would otherwise find a formula in the middle of a name.
    quoted_string: true,
  });
  // A failure destroys the stream, which cuts the download short: the browser then says that it failed.
  pipeline(records, csv, () => undefined);
  return attachment(Readable.toWeb(csv) as ReadableStream, 'text/csv; charset=utf-8', 'rolls.csv');
}

/** The audit as CSV. It refuses whom and what `audit.rolls` refuses. */
export async function rollsCsv(
  db: Db,
  user: User | null,
  campaignId: string,
  query: URLSearchParams,
): Promise<Response> {
  if (!user) return new Response('Sign in first.', { status: 401 });
  return withErrorResponse(async () => {
    const seat = await seatInCampaign(db, user.id, parse(idInput, campaignId));
    await THROTTLES.downloads.take(user.id);
    return download(rollRecords(db, seat, parse(rollFilterInput, Object.fromEntries(query))));
  });
}
