import { LIMITS } from '@/lib/limits';
import type { Db } from '../../db/transact';
import { csvOf, csvRowOf, type CsvRow } from '../../exports/csv';
import { foundryOf } from '../../exports/foundry';
import { markdownOf } from '../../exports/markdown';
import type { Paper } from '../../exports/papers';
import type { PrintedSheet } from '../../exports/pdf/printed-sheet';
import type { Runtime } from '../../runtime';
import { forbidden, isOwnerOrGm, type Seat } from '../../access/seats';
import { characterFile } from '../character/character-views';
import { memberNames, type MemberNames } from '@/server/access/member-names';
import { readPortrait } from './portraits';
import { queuePrint } from './printing';
import { copyOf, partyCopies, type CopyWithSource } from './sheet-copies';

export const FILE_TYPES = {
  json: { ending: 'muster.json', type: 'application/json' },
  markdown: { ending: 'md', type: 'text/markdown; charset=utf-8' },
  csv: { ending: 'csv', type: 'text/csv; charset=utf-8' },
  pdf: { ending: 'pdf', type: 'application/pdf' },
  foundry: { ending: 'foundry.json', type: 'application/json' },
};

export type Format = keyof typeof FILE_TYPES;

export interface Download {
  /** A user's text, not yet made safe for a file's name. */
  title: string;
  body: string | Uint8Array;
}

export interface DownloadRequest {
  runtime: Runtime;
  seat: Seat;
  paper: Paper;
  /** Where other devices reach this server. */
  origin: string;
  signal: AbortSignal;
}

const campaignName = async (db: Db, { campaignId }: Seat): Promise<string> =>
  (await db.campaign.findUniqueOrThrow({ where: { id: campaignId }, select: { name: true } })).name;

async function printed(
  { runtime: { db }, origin }: DownloadRequest,
  campaign: string,
  names: MemberNames,
  { copy, ownerId }: CopyWithSource,
): Promise<PrintedSheet> {
  const { character, seq, hash } = copy.lastEntry;
  return {
    copy,
    campaign,
    player: names.get(ownerId),
    portrait: await readPortrait(db, character),
    checkUrl: `${origin}/check?${new URLSearchParams({ character, seq: String(seq), hash })}`,
  };
}

const print = (
  { runtime, seat, paper, signal }: DownloadRequest,
  title: string,
  sheets: () => Promise<PrintedSheet[]>,
): Promise<Uint8Array> =>
  queuePrint(seat.userId, signal, async (until) =>
    runtime.print('pdf', { title, paper, sheets: await sheets() }, until),
  );

export async function characterDownload(
  order: DownloadRequest,
  id: string,
  format: Format,
): Promise<Download> {
  const {
    runtime: { db },
    seat,
  } = order;
  // Markdown is for posting in public, so it names no person.
  const names: MemberNames = format === 'markdown' ? new Map() : await memberNames(db, seat.campaignId);
  const copied = await copyOf(db, id, names);
  const { copy, character, sheetContext, ownerId } = copied;
  const ownerOrGm = isOwnerOrGm(seat, ownerId);
  const writers: Record<Format, () => Promise<Download['body']> | Download['body']> = {
    async json() {
      if (!ownerOrGm) throw forbidden('Only its player and the GM can download the character file.');
      return JSON.stringify(await characterFile(db, seat, id));
    },
    markdown: () => markdownOf(copy),
    csv: () => csvOf([csvRowOf(copy, names.get(ownerId))]),
    foundry: () => JSON.stringify(foundryOf(character, copy, sheetContext)),
    pdf: () =>
      print(order, copy.name, async () => [
        {
          ...(await printed(order, await campaignName(db, seat), names, copied)),
          notes: ownerOrGm ? sheetContext.texts.notes : undefined,
        },
      ]),
  };
  return { title: copy.name, body: await writers[format]() };
}

/** A party's file goes round the table, so it holds nobody's notes. */
export async function partyDownload(order: DownloadRequest, format: 'pdf' | 'csv'): Promise<Download> {
  const {
    runtime: { db },
    seat,
  } = order;
  const [campaign, names] = [await campaignName(db, seat), await memberNames(db, seat.campaignId)];
  const title = `${campaign} party`;
  if (format === 'csv') {
    const rows: CsvRow[] = [];
    for await (const { copy, ownerId } of partyCopies(db, seat, names, {
      most: LIMITS.partyCsvRows,
      of: 'A party’s CSV',
    })) {
      rows.push(csvRowOf(copy, names.get(ownerId)));
    }
    return { title, body: csvOf(rows) };
  }
  const body = await print(order, title, async () => {
    const sheets: PrintedSheet[] = [];
    for await (const copied of partyCopies(db, seat, names, { most: LIMITS.pdfSheets, of: 'One PDF' })) {
      sheets.push(await printed(order, campaign, names, copied));
    }
    return sheets;
  });
  return { title, body };
}
