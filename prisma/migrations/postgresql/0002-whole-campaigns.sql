-- DropIndex
DROP INDEX "PlayLedger_memberId_screened_part_key";

-- DropIndex
DROP INDEX "PlayChange_characterId_idx";

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "mentionId" TEXT;

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "gameLook" TEXT,
ADD COLUMN     "holdChapters" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "openTable" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "publicBriefing" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "startingLevel" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Invite" ADD COLUMN     "order" TEXT;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "countsAs" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "namedAt" TIMESTAMP(3),
ADD COLUMN     "uncounted" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "PackDraft" ADD COLUMN     "editors" TEXT NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Text" ADD COLUMN     "authorId" TEXT;

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "brought" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "dead" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "fault" TEXT,
ADD COLUMN     "phase" TEXT,
ADD COLUMN     "refused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "released" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "uncounted" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "PlayLedger" ADD COLUMN     "quick" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Play" ADD COLUMN     "nameId" TEXT,
ADD COLUMN     "undoneBy" TEXT;

-- AlterTable
ALTER TABLE "PlayChange" ADD COLUMN     "partyId" TEXT,
ALTER COLUMN "playId" DROP NOT NULL,
ALTER COLUMN "characterId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "userId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "usedAt" TIMESTAMP(3),

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "EndedSession" (
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "EndedSession_pkey" PRIMARY KEY ("userId","id")
);

-- CreateTable
CREATE TABLE "PackDiscard" (
    "campaignId" TEXT NOT NULL,
    "byId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "editors" TEXT NOT NULL,

    CONSTRAINT "PackDiscard_pkey" PRIMARY KEY ("campaignId")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" SERIAL NOT NULL,
    "characterId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "order" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Unread" (
    "memberId" TEXT NOT NULL,
    "commentId" INTEGER NOT NULL,
    "characterId" TEXT NOT NULL,

    CONSTRAINT "Unread_pkey" PRIMARY KEY ("memberId","commentId")
);

-- CreateTable
CREATE TABLE "Reaction" (
    "characterId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "memberId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,

    CONSTRAINT "Reaction_pkey" PRIMARY KEY ("characterId","seq","memberId")
);

-- CreateTable
CREATE TABLE "Connection" (
    "id" TEXT NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "unreadBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Comment_characterId_id_idx" ON "Comment"("characterId", "id");

-- CreateIndex
CREATE INDEX "Comment_authorId_characterId_idx" ON "Comment"("authorId", "characterId");

-- CreateIndex
CREATE INDEX "Comment_playerId_idx" ON "Comment"("playerId");

-- CreateIndex
CREATE INDEX "Unread_commentId_idx" ON "Unread"("commentId");

-- CreateIndex
CREATE INDEX "Unread_characterId_idx" ON "Unread"("characterId");

-- CreateIndex
CREATE INDEX "Reaction_memberId_idx" ON "Reaction"("memberId");

-- CreateIndex
CREATE INDEX "Connection_toId_state_idx" ON "Connection"("toId", "state");

-- CreateIndex
CREATE UNIQUE INDEX "Connection_fromId_toId_eventId_key" ON "Connection"("fromId", "toId", "eventId");

-- CreateIndex
CREATE INDEX "Character_campaignId_phase_idx" ON "Character"("campaignId", "phase");

-- CreateIndex
CREATE INDEX "Character_openerId_attempt_idx" ON "Character"("openerId", "attempt");

-- CreateIndex
CREATE INDEX "Character_openerId_npc_uncounted_status_dead_idx" ON "Character"("openerId", "npc", "uncounted", "status", "dead");

-- CreateIndex
CREATE UNIQUE INDEX "PlayLedger_memberId_screened_quick_part_key" ON "PlayLedger"("memberId", "screened", "quick", "part");

-- CreateIndex
CREATE UNIQUE INDEX "Play_nameId_key" ON "Play"("nameId");

-- CreateIndex
CREATE INDEX "PlayChange_characterId_total_amount_idx" ON "PlayChange"("characterId", "total", "amount");

-- CreateIndex
CREATE INDEX "PlayChange_partyId_total_amount_idx" ON "PlayChange"("partyId", "total", "amount");

-- AddForeignKey
ALTER TABLE "RecoveryCode" ADD CONSTRAINT "RecoveryCode_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EndedSession" ADD CONSTRAINT "EndedSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PackDiscard" ADD CONSTRAINT "PackDiscard_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Unread" ADD CONSTRAINT "Unread_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Unread" ADD CONSTRAINT "Unread_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Unread" ADD CONSTRAINT "Unread_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reaction" ADD CONSTRAINT "Reaction_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reaction" ADD CONSTRAINT "Reaction_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Connection" ADD CONSTRAINT "Connection_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Connection" ADD CONSTRAINT "Connection_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- Data

-- Notes did not record their author. After a hand-over they may be either player's, so they are set aside for the GMs.
-- A character that a GM made and then handed over, once, keeps them: the GM gave them along with it.
UPDATE "Text" SET "id" = 'notes/unknown' WHERE "id" = 'notes' AND "value" <> '' AND "ledgerId" IN (
  SELECT c."id" FROM "Character" c JOIN "Entry" e ON e."ledgerId" = c."id"
  WHERE e."json" LIKE '%"kind":"hand-over"%'
  GROUP BY c."id"
  HAVING count(*) > 1 OR min(CASE WHEN e."json" LIKE '%"by":"' || c."openerId" || '"%' THEN 1 ELSE 0 END) = 0
);

-- A character that changed seats without a hand-over was in a seat that was merged. All that seat's attempts are the merged seat's.
UPDATE "Character" SET "openerId" = merged."seat" FROM (
  SELECT c."openerId" AS "spare", min(c."ownerId") AS "seat" FROM "Character" c
  WHERE c."npc" IS NULL AND c."openerId" <> c."ownerId" AND NOT EXISTS (
    SELECT 1 FROM "Entry" e WHERE e."ledgerId" = c."id" AND e."json" LIKE '%"kind":"hand-over"%'
  )
  GROUP BY c."openerId"
) AS merged WHERE merged."spare" = "openerId" AND "npc" IS NULL AND "openerId" <> "ownerId";

-- Each of two merged seats had an attempt 1. An entry's JSON begins with its time, so this numbers them as they were started.
UPDATE "Character" SET "attempt" = numbered."place" FROM (
  SELECT c."id", row_number() OVER (PARTITION BY c."openerId" ORDER BY e."json") AS "place"
  FROM "Character" c JOIN "Entry" e ON e."ledgerId" = c."id" AND e."seq" = 0
  WHERE c."npc" IS NULL AND c."openerId" IN (
    SELECT "openerId" FROM "Character" WHERE "npc" IS NULL GROUP BY "openerId", "attempt" HAVING count(*) > 1
  )
) AS numbered WHERE numbered."id" = "Character"."id";

-- Direction overrides in a name turn the text after it around.
UPDATE "User" SET "name" = trim(regexp_replace("name", convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8'), '', 'g'))
WHERE "name" ~ convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8');
UPDATE "Campaign" SET "name" = trim(regexp_replace("name", convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8'), '', 'g'))
WHERE "name" ~ convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8');
UPDATE "Extra" SET "name" = trim(regexp_replace("name", convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8'), '', 'g'))
WHERE "name" ~ convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8');
UPDATE "Play" SET "label" = trim(regexp_replace("label", convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8'), '', 'g'))
WHERE "label" ~ convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8');
UPDATE "Text" SET "value" = trim(regexp_replace("value", convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8'), '', 'g'))
WHERE ("id" IN ('name', 'pronouns') OR "id" LIKE '%/name') AND "value" ~ convert_from('\xe280aa7ce280ab7ce280ac7ce280ad7ce280ae7ce281a67ce281a77ce281a87ce281a9', 'UTF8');

-- A rejection that answers an open request is a granted reroll. In an entry's JSON, `target` comes last.
UPDATE "Roll" SET "verdict" = 'granted' WHERE "verdict" = 'rejected' AND EXISTS (
  SELECT 1 FROM "Entry" request
  WHERE request."ledgerId" = "Roll"."ledgerId" AND request."json" LIKE '%"kind":"request"%"target":' || "Roll"."seq" || '}'
  AND NOT EXISTS (
    SELECT 1 FROM "Entry" answer WHERE answer."ledgerId" = request."ledgerId" AND answer."seq" > request."seq" AND (
      answer."json" LIKE '%"kind":"decline"%"target":' || request."seq" || '}'
      OR answer."json" LIKE '%"kind":"approve-roll"%"target":' || "Roll"."seq" || '}'
    )
  )
);

-- A headline left out the names that a Micronauts player gave to a Calling and a Fate of their own.
UPDATE "Character" SET "headline" = replace("headline", 'Unnamed Fate', trim(t."value")) FROM "Text" t
WHERE t."ledgerId" = "Character"."id" AND t."id" = 'fate/name' AND trim(t."value") <> '';
UPDATE "Character" SET "headline" = replace("headline", 'Unnamed Calling', trim(t."value")) FROM "Text" t
WHERE t."ledgerId" = "Character"."id" AND t."id" = 'calling/name' AND trim(t."value") <> '';
