import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Campaign, Invite, Member } from '../../db/generated/client';
import { onBehalfOf, transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { forbidden, SEATED } from '../../access/seats';
import { lockInvite } from '../../db/access';
import { FORMER_MEMBER, memberNames } from '@/server/access/member-names';
import { checkCampaignLimit } from '../../access/allowances';
import { currentGame } from '../rules/campaign-rules';
import { systemView, type SystemView } from '../rules/systems';
import { moveSeat } from './seat-links';

export interface InvitePreview {
  campaign: string;
  /** Its `caveats` have no notes, which only members may read. */
  system: Pick<SystemView, 'name' | 'hue' | 'art' | 'caveats'>;
  gms: string[];
  /** Empty unless the GM shows it on invitations. */
  briefing: string;
  /** Given only to someone who already has what the link gives. */
  campaignId?: string;
  /** On a link that moves a seat: whose it is, and whether the caller has one already that would be folded into it. */
  seat?: { name: string; merges: boolean };
}

interface Invitation {
  invite: Invite & { campaign: Campaign };
  /** The caller's own seat, even one that they have left. */
  own: Member | null;
  /** Whether the caller has what the link gives. */
  settled: boolean;
}

const deadLink = (message = 'This invite link is not valid. Ask your GM to send it again.'): TRPCError =>
  new TRPCError({ code: 'NOT_FOUND', message });

/** Refuses a link that this caller cannot use, so that its page says so before they try. */
async function openInvitation(db: Queries, token: string, userId?: string): Promise<Invitation> {
  const invite = await db.invite.findUnique({ where: { token }, include: { campaign: true } });
  if (!invite) throw deadLink();
  const { campaignId, seatId, expiresAt, createdAt } = invite;
  if (expiresAt && expiresAt <= new Date()) {
    throw deadLink('This invite link has expired. Ask your GM for a new one.');
  }
  const own = userId ? await db.member.findFirst({ where: { campaignId, userId } }) : null;
  if (own && !own.leftAt && (seatId ?? own.id) === own.id) return { invite, own, settled: true };

  if (invite.campaign.archived) throw new Refusal('This campaign is archived, so nobody can join it.');
  if (own?.removed && own.leftAt && createdAt <= own.leftAt) {
    throw forbidden(
      'You were removed from this campaign after this link was made. Ask its GM for a new one.',
    );
  }
  if (own?.role === 'gm') {
    throw forbidden('A GM cannot take another seat in their own campaign. Send this link to its player.');
  }
  return { invite, own, settled: false };
}

export async function previewInvite(db: Db, token: string, userId?: string): Promise<InvitePreview> {
  const { invite, own, settled } = await openInvitation(db, token, userId);
  const { campaignId, seatId, campaign } = invite;
  const { system, rules } = await currentGame(db, campaignId);
  const { name, hue, art, caveats } = systemView(system, rules.pack);
  const names = await memberNames(db, campaignId);
  const namesOf = async (where: { role: 'gm' } | { id: string }): Promise<string[]> => {
    const members = await db.member.findMany({
      where: { campaignId, ...SEATED, ...where },
      orderBy: [{ owns: 'desc' }, { createdAt: 'asc' }],
      select: { id: true },
    });
    return members.map(({ id }) => names.get(id) ?? FORMER_MEMBER);
  };
  const [holder] = seatId ? await namesOf({ id: seatId }) : [];
  return {
    campaign: campaign.name,
    system: { name, hue, art, caveats: caveats.map(({ title, source }) => ({ title, source })) },
    gms: await namesOf({ role: 'gm' }),
    briefing: campaign.publicBriefing ? campaign.briefing : '',
    campaignId: settled ? campaignId : undefined,
    seat: holder === undefined ? undefined : { name: holder, merges: !!own && !settled },
  };
}

/** Someone who comes back gets their old seat, and with it the attempts and mulligans that they have used. */
async function seatPlayer(tx: Queries, campaignId: string, userId: string): Promise<void> {
  if ((await tx.member.count({ where: { campaignId, ...SEATED } })) >= LIMITS.members) {
    throw new Refusal(`A campaign has at most ${LIMITS.members} members, and this one is full.`);
  }
  await tx.member.upsert({
    where: { campaignId_userId: { campaignId, userId } },
    create: { campaignId, userId, role: 'player' },
    update: { leftAt: null, removed: false },
  });
}

/** Joining again changes nothing, so a GM who follows their own link stays the GM. */
export async function acceptInvite(
  runtime: Runtime,
  token: string,
  userId: string,
): Promise<{ campaignId: string }> {
  return transact(onBehalfOf(runtime.db, { queue: token }), async (tx, announce) => {
    await lockInvite(tx, token);
    const { invite, own, settled } = await openInvitation(tx, token, userId);
    const { campaignId, seatId } = invite;
    if (settled) return { campaignId };
    announce({ scope: 'campaign', campaignId });
    if (!own || own.leftAt) await checkCampaignLimit(tx, userId);
    if (seatId === null) {
      await seatPlayer(tx, campaignId, userId);
      return { campaignId };
    }
    // Of two who open the link at once, only one deletes it.
    if ((await tx.invite.deleteMany({ where: { token } })).count === 0) throw deadLink();
    const unseated = await moveSeat(tx, seatId, userId, own);
    if (unseated) announce({ scope: 'user', userId: unseated });
    return { campaignId };
  });
}
