import { createHash } from 'node:crypto';
import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { transact, type Db } from '../../db/transact';
import type { CommandContext } from '../character/command-context';

const SIDE = LIMITS.portraitSide;

const NOT_A_PICTURE = { error: 'A portrait is a PNG or JPEG picture, in base64.', abort: true };

export const pictureInput = z
  .string()
  .max(Math.ceil(LIMITS.portraitBytes / 3) * 4, {
    error: `A portrait is at most ${LIMITS.portraitBytes / 1024} kB.`,
    abort: true,
  })
  // The two formats' signatures. No decoder of any other format ever sees an upload.
  .regex(/^(iVBORw0KGg|\/9j\/)/, NOT_A_PICTURE)
  .pipe(z.base64(NOT_A_PICTURE));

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

/** What is stored of an upload that `pictureInput` has passed. */
export async function portraitFrom(upload: string): Promise<{ jpeg: string; hash: string }> {
  const bytes = await redrawn(Buffer.from(upload, 'base64'));
  return { jpeg: bytes.toString('base64'), hash: createHash('sha256').update(bytes).digest('hex') };
}

/** Takes a PNG or JPEG in base64, or null for no portrait. Like a name, it can change whatever the character's status. */
export async function setPortrait(
  { runtime, seat, characterId }: CommandContext,
  upload: string | null,
): Promise<void> {
  const image = upload === null ? null : await portraitFrom(upload);
  await transact(runtime.db, async (tx, announce) => {
    announce({ scope: 'character', campaignId: seat.campaignId, characterId });
    if (!image) return void (await tx.portrait.deleteMany({ where: { characterId } }));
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
