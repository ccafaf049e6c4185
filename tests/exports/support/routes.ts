import sharp from 'sharp';
import { vi } from 'vitest';
import * as party from '@/app/api/campaigns/[id]/export/[format]/route';
import * as sheet from '@/app/api/characters/[id]/export/[format]/route';
import * as portrait from '@/app/api/characters/[id]/portrait/route';
import * as card from '@/app/shared/[token]/card.png/route';
import * as sharedPortrait from '@/app/shared/[token]/portrait/route';
import * as session from '@/server/auth/session';
import { setRuntime } from '@/server/runtime';

const ROUTES = { party, sheet, portrait, card, sharedPortrait };

/** Calls a route's handler as a person, or signed out for null. */
export function get(server, person, route, params, { query = '', host = 'lan.test:3000', signal } = {}) {
  setRuntime(server.runtime);
  const currentUser = vi.spyOn(session, 'currentUser').mockResolvedValueOnce(person?.user ?? null);
  const response = ROUTES[route].GET(
    new Request(`http://lan.test/?${query}`, { headers: { host }, signal }),
    { params: Promise.resolve(params) },
  );
  currentUser.mockRestore();
  return response;
}

export const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

export const canvas = (width = 64, height = width) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

export const base64 = async (image) => (await image.toBuffer()).toString('base64');
