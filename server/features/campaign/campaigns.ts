import { randomUUID } from 'node:crypto';
import { flattened, refuseConflicts, type Fields } from '@/lib/edits';
import { resolveHouseRules } from '@/lib/engine/house-rules';
import { packHash } from '@/lib/engine/hashes';
import { checkStartingLevel } from '@/lib/engine/starting-level';
import { rulesHashOf } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import type { HouseValues } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { findSystem } from '@/lib/systems';
import { diedOf } from '../../access/table';
import type { Campaign } from '../../db/generated/client';
import { transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { roleOf, SEATED, type Role, type Seat } from '../../access/seats';
import { lockSeats } from '../../db/access';
import { releaseFromVerdicts } from '../character/turns';
import { mention } from '../webhook/mentions';
import { currentGame, recordRules } from '../rules/campaign-rules';
import { packToStore, withinPackLimit } from '../rules/stored-packs';
import { firstGame } from '../packs/game-text';
import { newToken } from '../members/invites';
import { FORMER_MEMBER, memberNames } from '@/server/access/member-names';
import { checkCampaignLimit } from '../../access/allowances';
import { policyOf, type Policy } from '../../access/policy';
import { lookOf, storedLook, systemView, type Look, type SystemView } from '../rules/systems';

interface Details {
  name: string;
  briefing: string;
  /** Whether an invitation shows the briefing. */
  publicBriefing: boolean;
  houseRules: HouseValues;
}

export interface CampaignView extends Details {
  id: string;
  system: SystemView;
  /** What a character started now would be pinned to. */
  rulesHash: string;
  policy: Policy;
  archived: boolean;
  /** `attempts` and `mulligans` are those used. `uncounted` of the attempts came before a death in play, and `died` of the rest died in service. */
  me: {
    id: string;
    role: Role;
    owns: boolean;
    attempts: number;
    uncounted: number;
    died?: number;
    mulligans: number;
  };
  members: { id: string; name: string; role: Role; owns: boolean }[];
  /** Those who have left, whom the ledgers still name. */
  formerMembers: { id: string; name: string }[];
}

export interface CampaignSummary {
  id: string;
  name: string;
  system: Look & { id: string };
  role: Role;
  archived: boolean;
  members: number;
}

const fieldsOf = ({ name, system, briefing, publicBriefing, houseRules, ...campaign }: Campaign): Fields =>
  flattened({
    name,
    system,
    briefing,
    publicBriefing,
    houseRules: JSON.parse(houseRules),
    policy: policyOf(campaign),
  });

/** The id follows from the `order`, so sending it again after a lost reply gives the same campaign. */
export async function createCampaign(
  db: Db,
  userId: string,
  {
    order = randomUUID(),
    policy,
    game: text,
    ...given
  }: Details & { system: string; game?: string; policy?: Partial<Policy>; order?: string },
): Promise<{ id: string }> {
  const seat = { id: randomUUID(), campaignId: hashOf({ userId, order }).slice(0, 32) };
  const { system, rules } = await firstGame(userId, findSystem(given.system), given.houseRules, text);
  const pack = packToStore(system, rules.pack);
  return transact(db, async (tx) => {
    const made = await tx.campaign.findUnique({ where: { id: seat.campaignId } });
    if (made) {
      const stored = fieldsOf(made);
      const wanted = Object.entries(flattened({ ...given, policy: policy ?? {} }));
      const sameGame = text === undefined || made.packHash === packHash(rules.pack);
      if (sameGame && wanted.every(([id, value]) => stored[id] === value)) return { id: made.id };
      throw new Refusal(
        `Your earlier try did create a campaign, though without your latest changes. It is on your list of campaigns. Press again only if you want another.`,
      );
    }
    await checkCampaignLimit(tx, userId);
    checkStartingLevel(system, policy?.startingLevel ?? 1);
    await tx.campaign.create({
      data: {
        ...given,
        ...policy,
        id: seat.campaignId,
        houseRules: JSON.stringify(rules.houseRules),
        pack,
        gameLook: storedLook(system),
        packVersion: pack ? 1 : 0,
        members: { create: { id: seat.id, userId, role: 'gm', owns: true } },
        invites: { create: { token: newToken() } },
      },
    });
    if (pack) await withinPackLimit(tx, seat.campaignId, () => recordRules(tx, seat));
    else await recordRules(tx, seat);
    return { id: seat.campaignId };
  });
}

export async function updateCampaign(
  runtime: Runtime,
  seat: Seat,
  { policy, ...given }: Partial<Details> & { policy?: Partial<Policy> },
  seen: Fields = {},
): Promise<CampaignView> {
  const where = { id: seat.campaignId };
  const { view, released } = await transact(runtime.db, async (tx, announce) => {
    if (policy) await lockSeats(tx, seat.campaignId);
    const campaign = await tx.campaign.findUniqueOrThrow({ where });
    refuseConflicts(fieldsOf(campaign), seen, flattened({ ...given, policy }));
    const { system } = await currentGame(tx, seat.campaignId);
    checkStartingLevel(system, policy?.startingLevel ?? 1);
    const houseRules =
      given.houseRules && JSON.stringify(resolveHouseRules(system.houseRules, given.houseRules));
    await tx.campaign.update({ where, data: { ...given, ...policy, houseRules } });
    await recordRules(tx, seat);
    announce({ scope: 'campaign', campaignId: seat.campaignId });
    const relaxed = campaign.mode === 'each-roll' && (policy?.mode ?? campaign.mode) !== 'each-roll';
    const released = relaxed ? await releaseFromVerdicts(tx, seat.campaignId) : [];
    return { view: await viewCampaign(tx, seat), released };
  });
  if (released.length > 0) mention(runtime, seat, { id: { in: released } });
  return view;
}

export async function viewCampaign(db: Queries, seat: Seat): Promise<CampaignView> {
  const campaign = await db.campaign.findUniqueOrThrow({
    where: { id: seat.campaignId },
    include: { members: { orderBy: { createdAt: 'asc' } } },
  });
  const game = await currentGame(db, campaign.id);
  const {
    attempts = 0,
    uncounted = 0,
    mulligans = 0,
  } = campaign.members.find(({ id }) => id === seat.id) ?? {};
  const died =
    (attempts > 0 && (await db.character.count({ where: diedOf(seat.id, uncounted) }))) || undefined;
  const names = await memberNames(db, campaign.id);
  const named = ({ id }: { id: string }): { id: string; name: string } => ({
    id,
    name: names.get(id) ?? FORMER_MEMBER,
  });
  return {
    id: campaign.id,
    name: campaign.name,
    briefing: campaign.briefing,
    publicBriefing: campaign.publicBriefing,
    system: systemView(game.system, game.rules.pack),
    houseRules: game.rules.houseRules,
    rulesHash: rulesHashOf(game),
    policy: policyOf(campaign),
    archived: campaign.archived,
    me: { id: seat.id, role: seat.role, owns: seat.owns, attempts, uncounted, died, mulligans },
    members: campaign.members
      .filter(({ leftAt }) => !leftAt)
      .map((member) => ({ ...named(member), role: roleOf(member), owns: member.owns })),
    formerMembers: campaign.members.filter(({ leftAt }) => leftAt).map(named),
  };
}

export async function listCampaigns(db: Db, userId: string): Promise<CampaignSummary[]> {
  const members = await db.member.findMany({
    where: { userId, ...SEATED },
    orderBy: { createdAt: 'desc' },
    include: {
      campaign: {
        select: {
          id: true,
          name: true,
          system: true,
          gameLook: true,
          archived: true,
          _count: { select: { members: { where: SEATED } } },
        },
      },
    },
  });
  return members.map(({ campaign: { _count, system, gameLook, ...campaign }, ...member }) => ({
    ...campaign,
    members: _count.members,
    system: { id: system, ...lookOf({ system, gameLook }) },
    role: roleOf(member),
  }));
}
