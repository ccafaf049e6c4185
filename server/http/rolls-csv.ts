import { Readable } from 'node:stream';
import { parse } from '@/lib/parse';
import type { Db } from '../db/transact';
import { BYTE_ORDER_MARK, csvLine } from '../exports/csv-line';
import { rollFilterInput } from '../features/audit/router';
import { idInput } from '../trpc/inputs';
import { seatInCampaign } from '../access/seats';
import type { User } from '../access/sessions';
import { COLUMNS, rollRecords, type RollRecord } from '../features/audit/records';
import { THROTTLES } from '../throttle';
import { withErrorResponse, attachment } from './files';

async function* linesOf(records: AsyncIterable<RollRecord>): AsyncGenerator<string> {
  yield `${BYTE_ORDER_MARK}${csvLine(COLUMNS)}\n`;
  for await (const record of records) yield `${csvLine(COLUMNS.map((column) => record[column]))}\n`;
}

function download(records: AsyncIterable<RollRecord>): Response {
  // A failure destroys the stream, which cuts the download short: the browser then says that it failed.
  const csv = Readable.from(linesOf(records), { objectMode: false });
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
