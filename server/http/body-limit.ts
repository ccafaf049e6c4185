import { NextRequest } from 'next/server';
import { LIMITS } from '@/lib/limits';

/** In the shape of a tRPC error, so that its clients show the sentence. */
const tooLarge = (): Response =>
  Response.json(
    {
      error: {
        message: `A request is at most ${LIMITS.requestBytes / 2 ** 20} MB.`,
        code: -32013,
        data: { code: 'PAYLOAD_TOO_LARGE', httpStatus: 413 },
      },
    },
    { status: 413 },
  );

/** Hands the request on unless its body is past the limit. It counts bytes, since a length need not be declared. */
export async function withinBodyLimit(
  request: Request,
  handle: (request: NextRequest) => Promise<Response>,
): Promise<Response> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  for (let size = 0, read; (read = await reader?.read())?.value;) {
    size += read.value.length;
    if (size > LIMITS.requestBytes) return tooLarge();
    chunks.push(read.value);
  }
  const { url, method, headers, signal } = request;
  return handle(new NextRequest(url, { method, headers, signal, body: Buffer.concat(chunks) }));
}
