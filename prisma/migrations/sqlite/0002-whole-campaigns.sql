-- AlterTable
ALTER TABLE "User" ADD COLUMN "mentionId" TEXT;

-- AlterTable
ALTER TABLE "Invite" ADD COLUMN "order" TEXT;

-- AlterTable
ALTER TABLE "Text" ADD COLUMN "authorId" TEXT;

-- AlterTable
ALTER TABLE "Play" ADD COLUMN "nameId" TEXT;
ALTER TABLE "Play" ADD COLUMN "undoneBy" TEXT;

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "usedAt" DATETIME,
    CONSTRAINT "RecoveryCode_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EndedSession" (
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "endedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "id"),
    CONSTRAINT "EndedSession_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PackDiscard" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "byId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "editors" TEXT NOT NULL,
    CONSTRAINT "PackDiscard_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "characterId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "order" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Comment_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Unread" (
    "memberId" TEXT NOT NULL,
    "commentId" INTEGER NOT NULL,
    "characterId" TEXT NOT NULL,

    PRIMARY KEY ("memberId", "commentId"),
    CONSTRAINT "Unread_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Unread_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Unread_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Reaction" (
    "characterId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "memberId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,

    PRIMARY KEY ("characterId", "seq", "memberId"),
    CONSTRAINT "Reaction_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Reaction_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Connection" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "unreadBy" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Connection_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Connection_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "system" TEXT NOT NULL,
    "houseRules" TEXT NOT NULL,
    "packHash" TEXT,
    "packVersion" INTEGER NOT NULL DEFAULT 0,
    "gameLook" TEXT,
    "briefing" TEXT NOT NULL,
    "publicBriefing" BOOLEAN NOT NULL DEFAULT false,
    "mode" TEXT NOT NULL DEFAULT 'afterwards',
    "mulligans" INTEGER NOT NULL DEFAULT 0,
    "maxCharacters" INTEGER,
    "maxAttempts" INTEGER,
    "startingLevel" INTEGER NOT NULL DEFAULT 1,
    "typedDice" BOOLEAN NOT NULL DEFAULT false,
    "openSheets" BOOLEAN NOT NULL DEFAULT false,
    "openTable" BOOLEAN NOT NULL DEFAULT false,
    "holdChapters" BOOLEAN NOT NULL DEFAULT false,
    "gmNotes" TEXT NOT NULL DEFAULT '',
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Campaign_packHash_fkey" FOREIGN KEY ("packHash") REFERENCES "Pack" ("hash") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Campaign" ("archived", "briefing", "createdAt", "gmNotes", "houseRules", "id", "maxAttempts", "maxCharacters", "mode", "mulligans", "name", "openSheets", "packHash", "packVersion", "system", "typedDice") SELECT "archived", "briefing", "createdAt", "gmNotes", "houseRules", "id", "maxAttempts", "maxCharacters", "mode", "mulligans", "name", "openSheets", "packHash", "packVersion", "system", "typedDice" FROM "Campaign";
DROP TABLE "Campaign";
ALTER TABLE "new_Campaign" RENAME TO "Campaign";
CREATE TABLE "new_Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "userId" TEXT,
    "role" TEXT NOT NULL,
    "owns" BOOLEAN NOT NULL DEFAULT false,
    "uncounted" INTEGER NOT NULL DEFAULT 0,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "mulligans" INTEGER NOT NULL DEFAULT 0,
    "countsAs" INTEGER NOT NULL DEFAULT 0,
    "leftAt" DATETIME,
    "namedAt" DATETIME,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Member_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Member" ("attempts", "campaignId", "createdAt", "id", "leftAt", "mulligans", "owns", "removed", "role", "userId") SELECT "attempts", "campaignId", "createdAt", "id", "leftAt", "mulligans", "owns", "removed", "role", "userId" FROM "Member";
DROP TABLE "Member";
ALTER TABLE "new_Member" RENAME TO "Member";
CREATE INDEX "Member_userId_idx" ON "Member"("userId");
CREATE UNIQUE INDEX "Member_campaignId_userId_key" ON "Member"("campaignId", "userId");
CREATE TABLE "new_PackDraft" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    "editors" TEXT NOT NULL DEFAULT '{}',
    CONSTRAINT "PackDraft_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_PackDraft" ("campaignId", "hash", "json") SELECT "campaignId", "hash", "json" FROM "PackDraft";
DROP TABLE "PackDraft";
ALTER TABLE "new_PackDraft" RENAME TO "PackDraft";
CREATE TABLE "new_Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "openerId" TEXT NOT NULL,
    "npc" TEXT,
    "gmNotes" TEXT NOT NULL DEFAULT '',
    "rulesHash" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "brought" BOOLEAN NOT NULL DEFAULT false,
    "refused" BOOLEAN NOT NULL DEFAULT false,
    "uncounted" INTEGER NOT NULL DEFAULT 0,
    "status" TEXT NOT NULL,
    "headline" TEXT NOT NULL,
    "phase" TEXT,
    "dead" BOOLEAN NOT NULL DEFAULT false,
    "chapterId" TEXT,
    "chapter" TEXT,
    "fault" TEXT,
    "waitingRolls" INTEGER NOT NULL,
    "openRequests" INTEGER NOT NULL,
    "sentBack" BOOLEAN NOT NULL,
    "released" BOOLEAN NOT NULL DEFAULT false,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Character_id_fkey" FOREIGN KEY ("id") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_rulesHash_fkey" FOREIGN KEY ("rulesHash") REFERENCES "RuleSet" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("attempt", "campaignId", "chapter", "chapterId", "gmNotes", "headline", "id", "npc", "openRequests", "openerId", "ownerId", "rulesHash", "sentBack", "status", "updatedAt", "waitingRolls") SELECT "attempt", "campaignId", "chapter", "chapterId", "gmNotes", "headline", "id", "npc", "openRequests", "openerId", "ownerId", "rulesHash", "sentBack", "status", "updatedAt", "waitingRolls" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_campaignId_updatedAt_idx" ON "Character"("campaignId", "updatedAt");
CREATE INDEX "Character_campaignId_status_updatedAt_waitingRolls_openRequests_idx" ON "Character"("campaignId", "status", "updatedAt", "waitingRolls", "openRequests");
CREATE INDEX "Character_campaignId_phase_idx" ON "Character"("campaignId", "phase");
CREATE INDEX "Character_ownerId_status_idx" ON "Character"("ownerId", "status");
CREATE INDEX "Character_openerId_attempt_idx" ON "Character"("openerId", "attempt");
CREATE INDEX "Character_openerId_npc_uncounted_status_dead_idx" ON "Character"("openerId", "npc", "uncounted", "status", "dead");
CREATE INDEX "Character_rulesHash_idx" ON "Character"("rulesHash");
CREATE TABLE "new_PlayLedger" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "memberId" TEXT NOT NULL,
    "screened" BOOLEAN NOT NULL DEFAULT false,
    "quick" BOOLEAN NOT NULL DEFAULT false,
    "part" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "committedAt" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "PlayLedger_id_fkey" FOREIGN KEY ("id") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PlayLedger_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_PlayLedger" ("committedAt", "id", "memberId", "moves", "part", "screened") SELECT "committedAt", "id", "memberId", "moves", "part", "screened" FROM "PlayLedger";
DROP TABLE "PlayLedger";
ALTER TABLE "new_PlayLedger" RENAME TO "PlayLedger";
CREATE UNIQUE INDEX "PlayLedger_memberId_screened_quick_part_key" ON "PlayLedger"("memberId", "screened", "quick", "part");
CREATE TABLE "new_PlayChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playId" INTEGER,
    "characterId" TEXT,
    "partyId" TEXT,
    "total" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    CONSTRAINT "PlayChange_playId_fkey" FOREIGN KEY ("playId") REFERENCES "Play" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PlayChange_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_PlayChange" ("amount", "characterId", "id", "playId", "total") SELECT "amount", "characterId", "id", "playId", "total" FROM "PlayChange";
DROP TABLE "PlayChange";
ALTER TABLE "new_PlayChange" RENAME TO "PlayChange";
CREATE INDEX "PlayChange_playId_idx" ON "PlayChange"("playId");
CREATE INDEX "PlayChange_characterId_total_amount_idx" ON "PlayChange"("characterId", "total", "amount");
CREATE INDEX "PlayChange_partyId_total_amount_idx" ON "PlayChange"("partyId", "total", "amount");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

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
CREATE UNIQUE INDEX "Play_nameId_key" ON "Play"("nameId");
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
UPDATE "User" SET "name" = trim(replace(replace(replace(replace(replace(replace(replace(replace(replace("name", char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''))
WHERE "name" GLOB '*[' || char(8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297) || ']*';
UPDATE "Campaign" SET "name" = trim(replace(replace(replace(replace(replace(replace(replace(replace(replace("name", char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''))
WHERE "name" GLOB '*[' || char(8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297) || ']*';
UPDATE "Extra" SET "name" = trim(replace(replace(replace(replace(replace(replace(replace(replace(replace("name", char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''))
WHERE "name" GLOB '*[' || char(8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297) || ']*';
UPDATE "Play" SET "label" = trim(replace(replace(replace(replace(replace(replace(replace(replace(replace("label", char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''))
WHERE "label" GLOB '*[' || char(8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297) || ']*';
UPDATE "Text" SET "value" = trim(replace(replace(replace(replace(replace(replace(replace(replace(replace("value", char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''))
WHERE ("id" IN ('name', 'pronouns') OR "id" LIKE '%/name') AND "value" GLOB '*[' || char(8234, 8235, 8236, 8237, 8238, 8294, 8295, 8296, 8297) || ']*';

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
