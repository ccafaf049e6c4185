-- CreateTable
CREATE TABLE "Setting" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "login" TEXT,
    "passwordHash" TEXT,
    "discordId" TEXT,
    "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "system" TEXT NOT NULL,
    "houseRules" TEXT NOT NULL,
    "packHash" TEXT,
    "packVersion" INTEGER NOT NULL DEFAULT 0,
    "briefing" TEXT NOT NULL,
    "mode" TEXT NOT NULL DEFAULT 'afterwards',
    "mulligans" INTEGER NOT NULL DEFAULT 0,
    "maxCharacters" INTEGER,
    "maxAttempts" INTEGER,
    "typedDice" BOOLEAN NOT NULL DEFAULT false,
    "openSheets" BOOLEAN NOT NULL DEFAULT false,
    "gmNotes" TEXT NOT NULL DEFAULT '',
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Campaign_packHash_fkey" FOREIGN KEY ("packHash") REFERENCES "Pack" ("hash") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invite" (
    "token" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "seatId" TEXT,
    "expiresAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Invite_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "userId" TEXT,
    "role" TEXT NOT NULL,
    "owns" BOOLEAN NOT NULL DEFAULT false,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "mulligans" INTEGER NOT NULL DEFAULT 0,
    "leftAt" DATETIME,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Member_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RuleChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "campaignId" TEXT NOT NULL,
    "byId" TEXT NOT NULL,
    "rulesHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "RuleChange_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RuleChange_rulesHash_fkey" FOREIGN KEY ("rulesHash") REFERENCES "RuleSet" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Webhook" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "url" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "failure" TEXT,
    CONSTRAINT "Webhook_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Pack" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "PackDraft" (
    "campaignId" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    CONSTRAINT "PackDraft_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RuleSet" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "system" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "houseRules" TEXT NOT NULL,
    "packHash" TEXT NOT NULL,
    CONSTRAINT "RuleSet_packHash_fkey" FOREIGN KEY ("packHash") REFERENCES "Pack" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FormerPin" (
    "characterId" TEXT NOT NULL,
    "rulesHash" TEXT NOT NULL,

    PRIMARY KEY ("characterId", "rulesHash"),
    CONSTRAINT "FormerPin_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "FormerPin_rulesHash_fkey" FOREIGN KEY ("rulesHash") REFERENCES "RuleSet" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ledger" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "secretKey" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "head" TEXT NOT NULL,
    CONSTRAINT "Ledger_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entry" (
    "ledgerId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "json" TEXT NOT NULL,

    PRIMARY KEY ("ledgerId", "seq"),
    CONSTRAINT "Entry_ledgerId_fkey" FOREIGN KEY ("ledgerId") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Text" (
    "ledgerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("ledgerId", "id"),
    CONSTRAINT "Text_ledgerId_fkey" FOREIGN KEY ("ledgerId") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "openerId" TEXT NOT NULL,
    "npc" TEXT,
    "gmNotes" TEXT NOT NULL DEFAULT '',
    "rulesHash" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "headline" TEXT NOT NULL,
    "chapterId" TEXT,
    "chapter" TEXT,
    "waitingRolls" INTEGER NOT NULL,
    "openRequests" INTEGER NOT NULL,
    "sentBack" BOOLEAN NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Character_id_fkey" FOREIGN KEY ("id") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Character_rulesHash_fkey" FOREIGN KEY ("rulesHash") REFERENCES "RuleSet" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Picture" (
    "characterId" TEXT NOT NULL PRIMARY KEY,
    "jpeg" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    CONSTRAINT "Picture_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Share" (
    "characterId" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    CONSTRAINT "Share_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Roll" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "campaignId" TEXT NOT NULL,
    "ledgerId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "byId" TEXT NOT NULL,
    "characterId" TEXT,
    "ownerId" TEXT,
    "step" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "dice" TEXT NOT NULL,
    "faces" TEXT NOT NULL,
    "verdict" TEXT NOT NULL,
    CONSTRAINT "Roll_ledgerId_fkey" FOREIGN KEY ("ledgerId") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PlayLedger" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "memberId" TEXT NOT NULL,
    "screened" BOOLEAN NOT NULL DEFAULT false,
    "part" INTEGER NOT NULL,
    "moves" INTEGER NOT NULL DEFAULT 0,
    "committedAt" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "PlayLedger_id_fkey" FOREIGN KEY ("id") REFERENCES "Ledger" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PlayLedger_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Play" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "campaignId" TEXT NOT NULL,
    "ledgerId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "committedAt" INTEGER NOT NULL,
    "actorId" TEXT,
    "label" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "rejection" TEXT,
    CONSTRAINT "Play_ledgerId_fkey" FOREIGN KEY ("ledgerId") REFERENCES "PlayLedger" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PlayChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playId" INTEGER NOT NULL,
    "characterId" TEXT NOT NULL,
    "total" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    CONSTRAINT "PlayChange_playId_fkey" FOREIGN KEY ("playId") REFERENCES "Play" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PlayChange_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Extra" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "campaignId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rank" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Extra_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_login_key" ON "User"("login");

-- CreateIndex
CREATE UNIQUE INDEX "User_discordId_key" ON "User"("discordId");

-- CreateIndex
CREATE INDEX "Invite_campaignId_idx" ON "Invite"("campaignId");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Member_campaignId_userId_key" ON "Member"("campaignId", "userId");

-- CreateIndex
CREATE INDEX "RuleChange_campaignId_idx" ON "RuleChange"("campaignId");

-- CreateIndex
CREATE INDEX "FormerPin_rulesHash_idx" ON "FormerPin"("rulesHash");

-- CreateIndex
CREATE INDEX "Ledger_campaignId_idx" ON "Ledger"("campaignId");

-- CreateIndex
CREATE INDEX "Character_campaignId_updatedAt_idx" ON "Character"("campaignId", "updatedAt");

-- CreateIndex
CREATE INDEX "Character_campaignId_status_updatedAt_waitingRolls_openRequests_idx" ON "Character"("campaignId", "status", "updatedAt", "waitingRolls", "openRequests");

-- CreateIndex
CREATE INDEX "Character_ownerId_status_idx" ON "Character"("ownerId", "status");

-- CreateIndex
CREATE INDEX "Character_rulesHash_idx" ON "Character"("rulesHash");

-- CreateIndex
CREATE UNIQUE INDEX "Share_token_key" ON "Share"("token");

-- CreateIndex
CREATE INDEX "Roll_campaignId_id_idx" ON "Roll"("campaignId", "id");

-- CreateIndex
CREATE INDEX "Roll_campaignId_ownerId_id_idx" ON "Roll"("campaignId", "ownerId", "id");

-- CreateIndex
CREATE INDEX "Roll_campaignId_verdict_id_idx" ON "Roll"("campaignId", "verdict", "id");

-- CreateIndex
CREATE INDEX "Roll_campaignId_step_id_idx" ON "Roll"("campaignId", "step", "id");

-- CreateIndex
CREATE INDEX "Roll_campaignId_step_verdict_id_idx" ON "Roll"("campaignId", "step", "verdict", "id");

-- CreateIndex
CREATE INDEX "Roll_byId_id_idx" ON "Roll"("byId", "id");

-- CreateIndex
CREATE INDEX "Roll_byId_verdict_id_idx" ON "Roll"("byId", "verdict", "id");

-- CreateIndex
CREATE INDEX "Roll_byId_step_id_idx" ON "Roll"("byId", "step", "id");

-- CreateIndex
CREATE INDEX "Roll_characterId_id_idx" ON "Roll"("characterId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Roll_ledgerId_seq_key" ON "Roll"("ledgerId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "PlayLedger_memberId_screened_part_key" ON "PlayLedger"("memberId", "screened", "part");

-- CreateIndex
CREATE INDEX "Play_campaignId_id_idx" ON "Play"("campaignId", "id");

-- CreateIndex
CREATE INDEX "Play_actorId_id_idx" ON "Play"("actorId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Play_ledgerId_seq_key" ON "Play"("ledgerId", "seq");

-- CreateIndex
CREATE INDEX "PlayChange_playId_idx" ON "PlayChange"("playId");

-- CreateIndex
CREATE INDEX "PlayChange_characterId_idx" ON "PlayChange"("characterId");

-- CreateIndex
CREATE INDEX "Extra_campaignId_idx" ON "Extra"("campaignId");
