import type { System } from '@/lib/engine/system';
import type { Runtime } from '../runtime';
import { seatInCampaign, type Seat } from '../access/seats';
import { createCampaign } from '../features/campaign/campaigns';
import { acceptInvite } from '../features/members/joining';
import { DEMO_ACCOUNTS, type DemoRole } from '../features/account/demo-accounts';
import { Actor } from './actor';
import { rollInPlay } from './play';

/** Any of them suits any system. */
const PREMISES = [
  ['The Long Dark', 'The relay at the edge of charted space has gone quiet, and you are the nearest crew.'],
  ['Salvage Rights', 'A liner that was lost forty years ago has drifted back, and its lights are on.'],
  ['Cold Harbour', 'The station changes hands at midnight. Both sides have paid you in advance.'],
  ['The Ninth Survey', 'Eight surveys have mapped the same moon, and no two of their maps agree.'],
  [
    'Last Berth Out',
    'The old captain has left you her ship, her debts and a passenger who will not give a name.',
  ],
  ['Dead Reckoning', 'Your ship has come out of jump a day before it left, and the port is expecting you.'],
] as const;

async function openCampaign(
  runtime: Runtime,
  system: System,
  index: number,
): Promise<Record<DemoRole, Seat>> {
  const { db } = runtime;
  const [name, premise] = PREMISES[index % PREMISES.length] ?? PREMISES[0];
  const { id: campaignId } = await createCampaign(db, DEMO_ACCOUNTS.gm.id, {
    name,
    system: system.id,
    briefing: `${premise}\n\nMake someone with a reason to sign on. This is a demo, so try anything.`,
    publicBriefing: true,
    houseRules: system.presets.at(-1)?.values ?? {},
    policy: { mulligans: 1, openTable: true },
  });
  const { token } = await db.invite.findFirstOrThrow({ where: { campaignId } });
  async function seat(role: DemoRole): Promise<Seat> {
    await acceptInvite(runtime, token, DEMO_ACCOUNTS[role].id);
    return seatInCampaign(db, DEMO_ACCOUNTS[role].id, campaignId);
  }
  return {
    gm: await seat('gm'),
    player: await seat('player'),
    second: await seat('second'),
    third: await seat('third'),
  };
}

/** A campaign some way into its first evening, with something waiting for its GM and for its first player. */
export async function seedCampaign(runtime: Runtime, system: System, index: number): Promise<void> {
  const { gm, player, second, third } = await openCampaign(runtime, system, index);

  const veteran = await (await Actor.start(runtime, player, 1, 'Halcyon')).submit(gm);
  const comrade = await (await Actor.start(runtime, second, 1, 'Parallax')).submit(gm);
  await rollInPlay(veteran.context, ['Getting ready to leave', 'Trouble at the dock']);
  await rollInPlay(comrade.context, ['Backing Halcyon up']);

  const submitted = await (await Actor.start(runtime, third, 1, 'Tern')).submit();
  const begun = await (await Actor.start(runtime, third, 2, 'Quill')).live(0.1);

  const asking = await (await Actor.start(runtime, second, 2, 'Ember')).live(0.4);
  await asking.send(
    { kind: 'request', target: (await asking.latest()).seq },
    'I tapped before I had read it. May I play this step again?',
  );

  const sentBack = await (await Actor.start(runtime, player, 2, 'Vesper')).live(0.6);
  for (const actor of [submitted, begun, asking, sentBack]) await actor.review(gm);
  const { kind, seq: target } = await sentBack.latest();
  await sentBack.send(
    { kind: kind === 'roll' ? 'reject-roll' : 'reopen', target },
    'We said that we would play this step together. Once more, now that everyone is watching.',
    gm,
  );
}
