import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Settings } from '../settings';

const contentPolicy = (nonce: string): string =>
  [
    "default-src 'self'",
    // In development, React and Next's reloading both run code from text.
    `script-src 'self' 'nonce-${nonce}'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
    // A campaign's accent is an inline style sheet, and charts and dialogs set style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

const FIXED = {
  // Invite and share links are secrets, and lie in the address.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
};

const HALF_A_YEAR = 180 * 24 * 60 * 60;

export function secure(request: IncomingMessage, response: ServerResponse, { publicOrigin }: Settings): void {
  const policy = contentPolicy(randomBytes(16).toString('base64'));
  // Next reads the nonce for its own scripts from the request.
  request.headers['content-security-policy'] = policy;
  response.setHeader('content-security-policy', policy);
  for (const [name, value] of Object.entries(FIXED)) response.setHeader(name, value);
  if (publicOrigin?.startsWith('https:'))
    response.setHeader('strict-transport-security', `max-age=${HALF_A_YEAR}`);
}

export const CROSS_SITE = 'Requests from other sites are refused.';

/**
 * Browsers send Sec-Fetch-Site only to HTTPS and localhost, and Origin with every socket and every request that
 * changes something. A request with neither is not a browser's, and rides on no cookies.
 */
export function isFromAnotherSite({ headers }: IncomingMessage, { publicOrigin }: Settings): boolean {
  const { 'sec-fetch-site': site, origin, host } = headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!origin || origin === publicOrigin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** Whether a page of another site made this request, to change something. */
export const isCrossSite = (request: IncomingMessage, settings: Settings): boolean =>
  request.method !== 'GET' && request.method !== 'HEAD' && isFromAnotherSite(request, settings);
