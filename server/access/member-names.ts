import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';
import { isVisible, withoutBlanks } from '@/lib/names';
import type { Queries } from '../db/transact';

export const FORMER_MEMBER = 'A former member';
export const UNNAMED_MEMBER = 'Unnamed member';

/** By member id. A seat whose account is gone has no name. */
export type MemberNames = ReadonlyMap<string, string>;

/** Unicode's skeleton (UTS 39), which is the same for texts that can be mistaken for each other. */
const skeleton = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/** Ignored, since the pages show this word beside a GM's name anyway. */
const TITLE = /\bGM\b/gi;

/** Also ignored: punctuation and accents are easily missed. */
const EASILY_MISSED = /[\p{P}\u0300-\u036F]/gu;

/**
 * Two names look alike if they share a key. One key would not do: "Ian" is like "ian" and like "lan", but "Gail" is
 * not like "Gali".
 */
const KEYS = new LRUCache<string, string[]>({
  max: 10_000,
  memoMethod(name) {
    const letters = withoutBlanks(name.normalize('NFKC').replace(TITLE, ''));
    const cases = [skeleton(letters).toLowerCase(), letters.toLowerCase(), letters.toUpperCase()];
    return cases.map((text, index) => `${index}${withoutBlanks(skeleton(text)).replace(EASILY_MISSED, '')}`);
  },
});

/** Whether a change of name, such as of its spacing, leaves it with the same look-alikes. */
export const looksUnchanged = (before: string, after: string): boolean =>
  KEYS.memo(before).join() === KEYS.memo(after).join();

/**
 * The names that a campaign shows. Of those that look alike, the one that was there first stays plain and the rest are
 * numbered. Former members count, since the ledgers still name them. No name is reserved, so concurrent changes cannot conflict.
 */
export async function memberNames(db: Queries, campaignId: string): Promise<MemberNames> {
  const members = await db.member.findMany({
    where: { campaignId },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    select: { id: true, createdAt: true, namedAt: true, user: { select: { name: true } } },
  });
  members.sort((one, other) => +(one.namedAt ?? one.createdAt) - +(other.namedAt ?? other.createdAt));

  const names = new Map<string, string>();
  const taken = new Set(KEYS.memo(FORMER_MEMBER));
  const lastNumbers = new Map<string, number>();
  for (const { id, user } of members) {
    if (!user) continue;
    const plain = isVisible(user.name) ? user.name : UNNAMED_MEMBER;
    const look = KEYS.memo(plain).join();
    let number = lastNumbers.get(look) ?? 1;
    let name = plain;
    while (KEYS.memo(name).some((key) => taken.has(key))) name = `${plain} (${++number})`;
    lastNumbers.set(look, number);
    for (const key of KEYS.memo(name)) taken.add(key);
    names.set(id, name);
  }
  return names;
}
