import { parse } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { oneOf, quoted } from '@/lib/words';
import { currentUser } from '@/server/auth/session';
import { PAPERS } from '@/server/exports/papers';
import { networkOrigins } from '@/server/addresses';
import { attachment, fileName } from '@/server/http/files';
import { idInput } from '@/server/trpc/inputs';
import { getRuntime } from '@/server/runtime';
import type { Seat } from '@/server/access/seats';
import {
  FILE_TYPES,
  type Download,
  type Format,
  type DownloadRequest,
} from '@/server/features/sheets/downloads';
import { signInFirst } from '@/server/access/sessions';
import { THROTTLES } from '@/server/throttle';
import { reachableOrigins } from '../campaign/invite-origins';

export interface Params<Names extends string> {
  params: Promise<Record<Names, string>>;
}

export const idOf = (text: string): string => parse(idInput, text);

export async function userId(): Promise<string> {
  const user = await currentUser();
  if (!user) throw signInFirst();
  return user.id;
}

/** The origin that the request was sent to. A forged header affects only the response to its own sender. */
export function ownOrigin(headers: Pick<Headers, 'get'>): string {
  const first = (name: string): string | undefined => headers.get(name)?.split(',')[0];
  const scheme = first('x-forwarded-proto') === 'https' ? 'https' : 'http';
  return URL.parse(`${scheme}://${first('x-forwarded-host') ?? first('host')}`)?.origin ?? 'http://localhost';
}

function among<Choice extends string>(choices: readonly Choice[], given: string, what: string): Choice {
  const choice = choices.find((each) => each === given);
  if (!choice) throw new Refusal(`There is no ${what} ${quoted(given)}. Use ${oneOf(choices)}.`);
  return choice;
}

export async function download<Offered extends Format>(
  request: Request,
  seat: Seat,
  { offered, asked }: { offered: readonly Offered[]; asked: string },
  make: (order: DownloadRequest, format: Offered) => Promise<Download>,
): Promise<Response> {
  const format = among(offered, asked, 'format');
  const paper = among(PAPERS, new URL(request.url).searchParams.get('paper') ?? 'a4', 'paper');
  await THROTTLES.downloads.take(seat.userId);
  const runtime = getRuntime();
  const own = ownOrigin(request.headers);
  const declared = {
    publicOrigin: runtime.settings.publicOrigin,
    networkOrigins: networkOrigins(runtime.bound),
  };
  const [origin = own] = reachableOrigins(declared, own);
  const { title, body } = await make({ runtime, seat, paper, origin, signal: request.signal }, format);
  return attachment(body, FILE_TYPES[format].type, fileName(title, FILE_TYPES[format].ending));
}
