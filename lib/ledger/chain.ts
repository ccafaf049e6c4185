import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { EntryBody, Entry, Stamp } from './entries';

export const FIRST_PREV = '0'.repeat(64);

/** RFC 8785 canonical JSON. */
export const canonical = (value: unknown): string => canonicalize(value) ?? 'null';

export const hashOfText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const hashOf = (value: unknown): string => hashOfText(canonical(value));

/** Makes the entry that follows `last`. */
export function link<const Content extends object>(
  last: Pick<Entry, 'seq' | 'hash'> | undefined,
  body: Content,
  stamp: Stamp,
): Content & Stamp & Pick<Entry, 'seq' | 'prev' | 'hash'> {
  const unhashed = { seq: last ? last.seq + 1 : 0, ...body, ...stamp, prev: last?.hash ?? FIRST_PREV };
  return { ...unhashed, hash: hashOf(unhashed) };
}

export function bodyOf(entry: Entry): EntryBody {
  const { seq, at, by, prev, hash, ...body } = entry;
  return body;
}
