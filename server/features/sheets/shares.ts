import { TRPCError } from '@trpc/server';
import { LRUCache } from 'lru-cache';
import type { Term } from '@/lib/engine/glossary';
import { footnoteOf } from '@/lib/views/caveats';
import { publicGlossary } from '@/lib/views/glossary';
import { VITALS } from '@/lib/views/present-copy';
import { approvalSummary, type SheetCopy } from '@/lib/views/sheet-copy';
import { hashOf } from '@/lib/ledger/chain';
import { Refusal } from '@/lib/refusal';
import { transact, type Db } from '../../db/transact';
import type { CardJob } from '../../exports/card';
import { networkOrigins } from '@/server/addresses';
import type { Runtime } from '../../runtime';
import { npcFilter, NOT_NPC, SEATED, type Ownership } from '../../access/seats';
import type { CommandContext } from '../character/command-context';
import { newToken } from '../members/invites';
import { readPortrait } from './portraits';
import { queuePrint } from './printing';
import { copyOf } from './sheet-copies';

const TOKEN = /^[\w-]{22}$/;

export interface ShareView {
  /** Null while the character is not shared. */
  path: string | null;
  publicOrigin?: string;
  networkOrigins: string[];
}

/** All that a link gives away. The last entry's hash is left out, since with it a stranger could ask the server about the ledger. */
export interface SharedSheet extends Omit<SheetCopy, 'lastEntry'> {
  glossary: Term[];
  hasPortrait: boolean;
}

const shareView = ({ settings, bound }: Runtime, share: { token: string } | null): ShareView => ({
  path: share && `/shared/${share.token}`,
  publicOrigin: settings.publicOrigin,
  networkOrigins: networkOrigins(bound),
});

export const viewShare = async (runtime: Runtime, characterId: string): Promise<ShareView> =>
  shareView(runtime, await runtime.db.share.findUnique({ where: { characterId } }));

/** Asking again gives the same link. One made after a revocation is new. */
export function createShare({ runtime, characterId, npc }: CommandContext & Ownership): Promise<ShareView> {
  if (npc === 'hidden') throw new Refusal('A hidden NPC cannot be shared. Show it to the players first.');
  const create = { characterId, token: newToken() };
  return transact(runtime.db, async (tx) =>
    shareView(runtime, await tx.share.upsert({ where: { characterId }, create, update: {} })),
  );
}

export async function revokeShare({ runtime, characterId }: CommandContext): Promise<ShareView> {
  await transact(runtime.db, (tx) => tx.share.deleteMany({ where: { characterId } }));
  return shareView(runtime, null);
}

/** A link lapses when its maker is no longer there to revoke it, and while its NPC is hidden. */
export async function sharedCharacter(db: Db, token: string): Promise<string> {
  const share =
    TOKEN.test(token) &&
    (await db.share.findFirst({
      where: {
        token,
        character: {
          owner: { ...SEATED, userId: { not: null } },
          OR: [NOT_NPC, npcFilter({ role: 'player' })],
        },
      },
    }));
  if (share) return share.characterId;
  throw new TRPCError({
    code: 'NOT_FOUND',
    message: 'This link is not valid. Its player may have revoked it.',
  });
}

export async function viewShared(db: Db, token: string): Promise<SharedSheet> {
  const characterId = await sharedCharacter(db, token);
  const {
    character,
    copy: { lastEntry, ...copy },
  } = await copyOf(db, characterId);
  const glossary = publicGlossary(character.standing.game, copy);
  return { ...copy, glossary, hasPortrait: (await db.portrait.count({ where: { characterId } })) > 0 };
}

const CARD_SCORES = 9;

function cardJob(copy: SheetCopy, portrait?: string): CardJob {
  const { name, system, sheet } = copy;
  const marks = [...copy.marks, footnoteOf(copy.caveats)];
  const lasting = sheet.sections.filter(({ title }) => title !== VITALS);
  const { items = [] } = lasting.find(({ layout }) => layout === 'scores') ?? lasting[0] ?? {};
  const scores = items
    .slice(0, CARD_SCORES)
    .map(({ label, value = '–' }) => ({ label, value: String(value) }));
  return { name, system, headline: sheet.headline, scores, approval: approvalSummary(copy), marks, portrait };
}

/** By the hash of all that a card shows. Several sites ask for one at the same moment, and share one drawing of it. */
const cards = new LRUCache<string, Buffer, { runtime: Runtime; job: CardJob }>({
  max: 50,
  async fetchMethod(_hash, _stale, { signal, context: { runtime, job } }) {
    // All signed-out visitors count as one requester, so that they cannot keep members waiting.
    const svg = await queuePrint('strangers', signal, (until) => runtime.print('card', job, until));
    const { default: sharp } = await import('sharp');
    return sharp(Buffer.from(svg)).png().toBuffer();
  },
});

/** A PNG. */
export async function sharedCard(runtime: Runtime, token: string): Promise<Buffer> {
  const id = await sharedCharacter(runtime.db, token);
  const job = cardJob((await copyOf(runtime.db, id)).copy, await readPortrait(runtime.db, id));
  return cards.forceFetch(hashOf(job), { context: { runtime, job } });
}
