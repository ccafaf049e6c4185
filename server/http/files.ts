import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { create as contentDisposition } from 'content-disposition';
import filenamify from 'filenamify';
import { Refusal } from '@/lib/refusal';
import { retryRead } from '../reread';

/** No caching, so that a file cannot be read after access to it is lost. */
const GUARDED = { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' };

/** Leaves room for the ending within 255 bytes, whatever the script. */
const LONGEST_STEM = 60;

export function fileName(title: string, ending: string): string {
  // Without full stops, the name is neither hidden nor given an ending of its own.
  const stem = filenamify(title.replaceAll('.', ' ').trim(), { replacement: '_', maxLength: LONGEST_STEM });
  return `${stem}.${ending}`;
}

export const attachment = (
  body: string | Uint8Array | ReadableStream,
  type: string,
  name: string,
): Response =>
  new Response(body instanceof Uint8Array ? new Uint8Array(body) : body, {
    headers: { ...GUARDED, 'content-type': type, 'content-disposition': contentDisposition(name) },
  });

export const image = (bytes: Uint8Array, type: string): Response =>
  new Response(new Uint8Array(bytes), { headers: { ...GUARDED, 'content-type': type } });

export function portrait(jpeg: string | undefined): Response {
  if (jpeg === undefined)
    throw new TRPCError({ code: 'NOT_FOUND', message: 'This character has no portrait.' });
  return image(Buffer.from(jpeg, 'base64'), 'image/jpeg');
}

/** A refusal becomes its sentence, with the status that a procedure would give it. */
export async function withErrorResponse(respond: () => Promise<Response>): Promise<Response> {
  try {
    return await retryRead(respond);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TRPCError)) throw error;
    const status = error instanceof TRPCError ? getHTTPStatusCodeFromError(error) : 400;
    return new Response(error.message, {
      status,
      headers: { ...GUARDED, 'content-type': 'text/plain; charset=utf-8' },
    });
  }
}
