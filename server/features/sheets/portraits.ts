import { createHash } from 'node:crypto';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { transact, type Db } from '../../db/transact';
import type { CommandContext } from '../character/command-context';

const SIDE = LIMITS.portraitSide;

/** What is stored is drawn afresh from the pixels, so it is a sound JPEG, and holds no location or other metadata. */
async function redrawn(upload: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  try {
    const image = sharp(upload, { autoOrient: true });
    const { width, height } = await image.metadata();
    if (Math.max(width, height) > SIDE) throw new Refusal(`A portrait is at most ${SIDE} pixels each way.`);
    const side = Math.min(width, height);
    return await image.resize(side, side).flatten({ background: 'white' }).jpeg({ quality: 85 }).toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('That picture is damaged, and cannot be read.');
  }
}

/** Takes a PNG or JPEG in base64, or null for no portrait. Like a name, it can change whatever the character's status. */
export async function setPortrait(
  { runtime, seat, characterId }: CommandContext,
  upload: string | null,
): Promise<void> {
  const bytes = upload === null ? null : await redrawn(Buffer.from(upload, 'base64'));
  await transact(runtime.db, async (tx, announce) => {
    announce({ scope: 'character', campaignId: seat.campaignId, characterId });
    if (!bytes) return void (await tx.portrait.deleteMany({ where: { characterId } }));
    const image = {
      jpeg: bytes.toString('base64'),
      hash: createHash('sha256').update(bytes).digest('hex'),
    };
    await tx.portrait.upsert({
      where: { characterId },
      create: { characterId, ...image },
      update: image,
    });
  });
}

/** A JPEG in base64. */
export const readPortrait = async (db: Db, characterId: string): Promise<string | undefined> =>
  (await db.portrait.findUnique({ where: { characterId } }))?.jpeg;
