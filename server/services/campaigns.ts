import { randomBytes } from 'node:crypto';
import { resolveHouseRules } from '@/lib/engine/house-rules';
import { pin, type Game } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { findSystem } from '@/lib/systems';
import type { Db } from '../db/transact';
import type { Runtime } from '../runtime';
import { roleOf, type Role, type Seat } from './access';
import { announce } from './live';
import { systemView, type SystemView } from './systems';

interface Details {
  name: string;
  briefing: string;
  houseRules: HouseValues;
}

export interface CampaignView extends Details {
  id: string;
  system: SystemView;
  me: { id: string; role: Role; attempts: number };
  members: { id: string; name: string; role: Role }[];
}

export interface CampaignSummary {
  id: string;
  name: string;
  system: Pick<SystemView, 'id' | 'name' | 'hue'>;
  role: Role;
  members: number;
}

/** The rules that a character started now would be pinned to. */
export const currentGame = (campaign: { system: string; houseRules: string }): Game =>
  pin(findSystem(campaign.system), JSON.parse(campaign.houseRules) as HouseValues);

const storedRules = (system: string, given: HouseValues): string =>
  JSON.stringify(resolveHouseRules(findSystem(system).houseRules, given));

export function createCampaign(
  db: Db,
  userId: string,
  given: Details & { system: string },
): Promise<{ id: string }> {
  return db.campaign.create({
    data: {
      ...given,
      houseRules: storedRules(given.system, given.houseRules),
      members: { create: { userId, role: 'gm' } },
      invites: { create: { token: randomBytes(16).toString('base64url') } },
    },
    select: { id: true },
  });
}

export async function updateCampaign(runtime: Runtime, id: string, given: Partial<Details>): Promise<void> {
  const { system } = await runtime.db.campaign.findUniqueOrThrow({ where: { id }, select: { system: true } });
  const houseRules = given.houseRules && storedRules(system, given.houseRules);
  await runtime.db.campaign.update({ where: { id }, data: { ...given, houseRules } });
  await announce(runtime, id);
}

export async function viewCampaign(db: Db, seat: Seat): Promise<CampaignView> {
  const campaign = await db.campaign.findUniqueOrThrow({
    where: { id: seat.campaignId },
    include: { members: { include: { user: { select: { name: true } } }, orderBy: { createdAt: 'asc' } } },
  });
  const { system, rules } = currentGame(campaign);
  const attempts = campaign.members.find(({ id }) => id === seat.id)?.attempts ?? 0;
  return {
    id: campaign.id,
    name: campaign.name,
    briefing: campaign.briefing,
    system: systemView(system),
    houseRules: rules.houseRules,
    me: { id: seat.id, role: seat.role, attempts },
    members: campaign.members.map((member) => ({
      id: member.id,
      name: member.user.name,
      role: roleOf(member),
    })),
  };
}

export async function listCampaigns(db: Db, userId: string): Promise<CampaignSummary[]> {
  const members = await db.member.findMany({
    where: { userId },
    orderBy: { createdAt: 'desc' },
    include: {
      campaign: { select: { id: true, name: true, system: true, _count: { select: { members: true } } } },
    },
  });
  return members.map(({ campaign, ...member }) => {
    const { id, name, hue } = findSystem(campaign.system);
    const summary = { id: campaign.id, name: campaign.name, members: campaign._count.members };
    return { ...summary, system: { id, name, hue }, role: roleOf(member) };
  });
}
