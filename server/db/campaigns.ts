import { sql } from './direct';
import type { News } from './news';
import { retryOnConflict, transactDirectly, type Db, type Queries } from './transact';

/** With all that it holds, which may take longer than Prisma allows a transaction. */
export const deleteCampaignRows = (db: Db, id: string, news: readonly News[]): Promise<void> =>
  retryOnConflict(db, () =>
    transactDirectly(db, async (execute, announce) => {
      await execute(sql`DELETE FROM "Campaign" WHERE "id" = ${id}`);
      news.forEach(announce);
    }),
  );

/** The bytes of every draft and published version in the campaigns that this campaign's owner owns. */
export async function packBytesOfOwner(tx: Queries, campaignId: string): Promise<number> {
  const [total] = await tx.$queryRaw<{ bytes: number | bigint }[]>`
    WITH "owned" AS (
      SELECT m."campaignId" FROM "Member" m JOIN "Member" o ON o."userId" = m."userId"
      WHERE m."owns" AND o."owns" AND o."campaignId" = ${campaignId})
    SELECT CAST(coalesce(sum("bytes"), 0) AS BIGINT) AS "bytes" FROM (
      SELECT octet_length("json") AS "bytes" FROM "PackDraft" WHERE "campaignId" IN (SELECT * FROM "owned")
      UNION ALL
      SELECT octet_length("json") FROM "PackDiscard" WHERE "campaignId" IN (SELECT * FROM "owned")
      UNION ALL
      SELECT octet_length("json") FROM "Pack" WHERE "hash" IN (
        SELECT s."packHash" FROM "RuleChange" c JOIN "RuleSet" s ON s."hash" = c."rulesHash"
        WHERE c."campaignId" IN (SELECT * FROM "owned"))) AS "stored"`;
  return Number(total?.bytes);
}
