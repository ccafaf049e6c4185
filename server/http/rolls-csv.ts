import { pipeline, Readable } from 'node:stream';
import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { stringify } from 'csv-stringify';
import { parse } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import type { Db } from '../db/transact';
import { rollFilterInput } from '../routers/audit';
import { idInput } from '../routers/inputs';
import { seatInCampaign } from '../services/access';
import type { User } from '../services/accounts';
import { COLUMNS, rollRecords, type RollRecord } from '../services/audit/records';

const HEADERS = {
  'content-type': 'text/csv; charset=utf-8',
  'content-disposition': 'attachment; filename="rolls.csv"',
  'cache-control': 'no-store',
};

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
  return new Response(Readable.toWeb(csv) as ReadableStream, { headers: HEADERS });
}

/** The audit as CSV. It refuses whom and what `audit.rolls` refuses. */
export async function rollsCsv(
  db: Db,
  user: User | null,
  campaignId: string,
  query: URLSearchParams,
): Promise<Response> {
  if (!user) return new Response('Sign in first.', { status: 401 });
  try {
    const seat = await seatInCampaign(db, user.id, parse(idInput, campaignId));
    return download(rollRecords(db, seat, parse(rollFilterInput, Object.fromEntries(query))));
  } catch (error) {
    if (error instanceof Refusal) return new Response(error.message, { status: 400 });
    if (!(error instanceof TRPCError)) throw error;
    return new Response(error.message, { status: getHTTPStatusCodeFromError(error) });
  }
}
