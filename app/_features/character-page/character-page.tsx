'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useRef, useSyncExternalStore, type ReactNode } from 'react';
import type { AttemptsView } from '@/server/features/character/attempts/views';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CharacterAttempts } from '../attempts/character-attempts';
import { Builder } from '../builder/builder';
import { PreviewSlot } from '../builder/preview';
import { useTRPC } from '../client/api';
import { CommentsButton } from '../comments/comments-button';
import { OfferAlert } from '../connections/offer-alert';
import { CharacterGlossary } from '../glossary';
import type { ItemRoller } from '../sheet/roll-buttons';
import { SkillGaps } from '../table/skill-gaps';
import { CrewSlot } from '../crew/crew-slot';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { PageAccent, PageHead } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Loading, TallLoading } from '../ui/states';
import { GiveUp } from './give-up';
import { History } from './history';
import { EditIdentity } from './identity';
import { characterName, GROWTH, memberName, StatusBadge } from '../character/labels';
import type { Preloaded } from './preload';
import { SheetPanel } from './sheet-panel';
import { useGrowing } from './use-growing';
import { KEEP_NEWEST } from '../character/use-command-sender';
import { useLedgerCheck } from '../character/use-ledger-check';
import { Alarm, VerifiedMark } from '../character/verification';

// Loaded on demand, since a player in the builder needs none of these.
const BroughtPanel = deferred(() => import('../carry/brought-panel').then((module) => module.BroughtPanel));
const EarlierNotes = deferred(() => import('./earlier-notes').then((module) => module.EarlierNotes));
const GmTools = deferred(() => import('../review/gm-tools').then((module) => module.GmTools));
const WaitingLives = deferred(() => import('../review/waiting-lives').then((module) => module.WaitingLives));
const NpcStatus = deferred(() => import('../npcs/npc-status').then((module) => module.NpcStatus));
const StatusPanel = deferred(
  () => import('./status-panel').then((module) => module.StatusPanel),
  <Loading />,
);
const ConnectionsPanel = deferred(() =>
  import('../connections/connections-panel').then((module) => module.ConnectionsPanel),
);
const CrewPanel = deferred(() => import('../crew/crew-panel').then((module) => module.CrewPanel));
const Vitals = deferred(() => import('../condition/vitals').then((module) => module.Vitals));
const PlayPanels = deferred(
  () => import('./play-panels').then((module) => module.PlayPanels),
  <TallLoading />,
);
const GearPanel = deferred(() => import('../gear/gear-panel').then((module) => module.GearPanel));
const SheetRolls = deferred(() => import('../play/sheet-rolls').then((module) => module.SheetRolls));

interface CharacterContentProps {
  campaign: CampaignView;
  character: CharacterView;
  attempts?: AttemptsView | null;
}

function CharacterContent({ campaign, character, attempts }: CharacterContentProps): ReactNode {
  const check = useLedgerCheck(character);
  const { status, ownerId, npc } = character;
  const isGm = campaign.me.role === 'gm';
  const mine = npc ? isGm : ownerId === campaign.me.id;
  const acts = !campaign.archived && (mine || isGm);
  const name = characterName(character);
  const [growing, putOff] = useGrowing(character, campaign.me.id);
  const building = mine && acts && (status === 'draft' || growing);
  const rolls = acts && status === 'approved' && !building;
  const growthDue =
    character.phase?.status === 'submitted'
      ? isGm && 'Growth to review'
      : mine && character.phase && 'An award to spend';
  const taps = useRef<ItemRoller>(null);
  const roller: ItemRoller = {
    tap: (...given) => taps.current?.tap(...given),
    open: (...given) => taps.current?.open(...given),
  };
  const earlier = attempts && <CharacterAttempts campaign={campaign} id={character.id} {...attempts} />;
  return (
    <div>
      <CharacterGlossary characterId={character.id} />
      <PageAccent hue={campaign.system.hue} />
      <PageHead
        back={{ href: `/campaigns/${campaign.id}${npc ? '/npcs' : ''}`, label: campaign.name }}
        title={name}
        art={campaign.system.art}
      >
        {npc ? <Badge tone="accent">NPC</Badge> : <StatusBadge {...character} />}
        {!mine && !npc && <span>Played by {memberName(campaign, ownerId)}</span>}
        <VerifiedMark character={character} check={check} />
        {mine && acts && <EditIdentity character={character} />}
        {(mine || isGm) && !npc && <CommentsButton campaign={campaign} character={character} />}
        {acts && !growing && growthDue && (
          <a href={`#${GROWTH}`} className="py-1 font-semibold text-accent underline underline-offset-2">
            {growthDue}
          </a>
        )}
        {status !== 'draft' && (
          <a href="#sheet" className="py-1 text-accent underline underline-offset-2 lg:hidden">
            Go to the sheet
          </a>
        )}
      </PageHead>
      {mine && acts && <OfferAlert character={character} />}
      <div
        className={clsx(
          'grid grid-cols-1 items-start gap-4 lg:grid-rows-[auto_1fr]',
          !building && (status === 'approved' || status === 'retired')
            ? 'lg:grid-cols-[2fr_3fr]'
            : 'lg:grid-cols-[3fr_2fr]',
        )}
      >
        <div className="min-w-0 space-y-4">
          <Alarm check={check} about={name} />
          {status !== 'approved' && earlier}
          {campaign.archived && (
            <Notice tone="info" urgent title="This campaign is archived">
              Its characters can be read and exported, but not changed or rolled for, until it is brought
              back.
            </Notice>
          )}
          {(status === 'approved' || (status === 'submitted' && character.unaccepted)) && (
            <Vitals campaign={campaign} characterId={character.id} />
          )}
          {rolls && <PlayPanels character={character} mine={mine} taps={taps} />}
          <span id={GROWTH} className="absolute scroll-mt-4" />
          {building && !npc && <CrewSlot sticks campaign={campaign} step={character.turn?.step} />}
          {building ? (
            <SkillGaps campaign={campaign} turn={character.turn}>
              <Builder campaign={campaign} character={character} check={check} />
            </SkillGaps>
          ) : npc ? (
            <NpcStatus campaign={campaign} character={character} />
          ) : (
            <StatusPanel campaign={campaign} character={character} />
          )}
          {isGm && character.fault && <WaitingLives campaign={campaign} />}
          {building && growing && !npc && (
            <Button small look="quiet" className="w-full" onClick={putOff}>
              Spend the award later
            </Button>
          )}
          {acts && status === 'retired' && <GearPanel campaignId={campaign.id} characterId={character.id} />}
          {status === 'approved' && earlier}
          {!npc && (character.connections || (mine && campaign.policy.openTable)) && (
            <ConnectionsPanel campaign={campaign} character={character} />
          )}
          {rolls && <SheetRolls campaign={campaign} actorId={character.id} screened={npc === 'hidden'} />}
          {mine && !npc && campaign.policy.openTable && (
            <CrewPanel campaign={campaign}>{!building && <CrewSlot campaign={campaign} />}</CrewPanel>
          )}
          {character.brought && (mine || isGm) && <BroughtPanel character={character} />}
          {isGm && <GmTools campaign={campaign} character={character} />}
          {!!character.earlierNotes?.length && <EarlierNotes campaign={campaign} character={character} />}
        </div>
        <div className="min-w-0 lg:row-span-2 lg:self-stretch">
          <PreviewSlot />
          <SheetPanel
            art={campaign.system.art}
            character={character}
            ownerOrGm={mine || isGm}
            mine={mine}
            roller={rolls ? roller : undefined}
          />
        </div>
        <History campaign={campaign} character={character} />
      </div>
      {acts && !npc && <GiveUp character={character} />}
    </div>
  );
}

const never = () => (): void => undefined;

export function CharacterPage({ id, preloaded }: { id: string; preloaded?: Preloaded }): ReactNode {
  const trpc = useTRPC();
  const characterQuery = useQuery(
    trpc.character.get.queryOptions(
      { characterId: id },
      { ...KEEP_NEWEST, initialData: preloaded?.character },
    ),
  );
  // Fetched alongside the character, so that it does not arrive later and push the builder down.
  const { data: attempts } = useQuery(
    trpc.attempts.get.queryOptions({ characterId: id }, { initialData: preloaded?.attempts }),
  );
  const campaignId = characterQuery.data?.campaignId;
  const campaignQuery = useQuery(
    trpc.campaign.get.queryOptions(campaignId ? { campaignId } : skipToken, {
      initialData: preloaded?.campaign,
    }),
  );
  // Not rendered on the server, since it depends on this browser's drafts, checks and time zone.
  const inBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  if (!inBrowser) return <Loading />;
  return (
    <>
      <Loaded query={characterQuery}>
        {(character) => (
          <Loaded query={campaignQuery}>
            {(campaign) => <CharacterContent campaign={campaign} character={character} attempts={attempts} />}
          </Loaded>
        )}
      </Loaded>
      {characterQuery.error?.data?.code === 'NOT_FOUND' && (
        <p className="mx-auto mt-4 max-w-lg px-4 text-sm text-dim sm:px-6">
          If you played this character, your GM may have handed it to someone else, or removed you from the
          campaign.
        </p>
      )}
    </>
  );
}
