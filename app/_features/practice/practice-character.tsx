import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Builder } from '../builder/builder';
import { NamedReveal } from '../builder/named-reveal';
import { PreviewSlot } from '../builder/preview';
import { ActionBar, StageTitle, type Controls } from '../builder/stage';
import { History } from '../character-page/history';
import { SheetPanel } from '../character-page/sheet-panel';
import { freshNonce, type LedgerCheck } from '../character/use-ledger-check';
import { useTRPC } from '../client/api';
import { CharacterGlossary } from '../glossary';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { Confirm } from '../ui/confirm';
import type { Trigger } from '../ui/modal';
import { PageHead } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { useTemporaryAddress } from '../ui/temporary-address';
import type { PracticeContext } from './context';
import { soloCampaign } from './solo';
import { DownloadFile, Rename } from './tools';

export interface PracticeCharacterProps extends PracticeContext {
  id: string;
  /** Whether the browser has room to store it. */
  kept: boolean;
  discard(): void;
}

/** The browser rolls these dice itself, so there is no server to check. */
export const NO_CHECK: LedgerCheck = {
  upToDate: true,
  dismissWarning() {},
  takeNonce: freshNonce,
};

function StartAgain({ trigger, discard }: { trigger: Trigger; discard(): void }): ReactNode {
  return (
    <Confirm
      trigger={trigger}
      title="Discard this practice character?"
      description="It is kept nowhere else. To keep a record of it, download its file from the sheet first."
      action="Discard it"
      busy={false}
      run={async () => {
        discard();
        return true;
      }}
    />
  );
}

export function PracticeCharacter(props: PracticeCharacterProps): ReactNode {
  const { id, system, back, onward, rulesHash, kept, discard } = props;
  const query = useQuery(useTRPC().character.get.queryOptions({ characterId: id }));
  const table = soloCampaign(system);
  const temporary = useTemporaryAddress();

  const ending = (character: CharacterView, controls: Controls): ReactNode => (
    <>
      {character.dead ? (
        <StageTitle
          title="Died in service"
          help="In this game a life can end before play begins. In a campaign that costs you no attempt: you roll another."
        />
      ) : (
        <StageTitle
          title="Practice complete"
          help="That is a whole life. It cannot be submitted, because this browser rolled the dice: in a campaign the server does, and everyone can check them."
        />
      )}
      <NamedReveal character={character} />
      <StartAgain trigger={<Button className="w-full">Roll another</Button>} discard={discard} />
      <ActionBar controls={controls}>
        <ButtonLink href={onward.href} look="primary">
          {onward.label}
        </ButtonLink>
      </ActionBar>
    </>
  );
  const restart = (
    <Button small look="quiet">
      <RotateCcw /> Start again
    </Button>
  );

  return (
    <Loaded query={query}>
      {(character) => (
        <div>
          <CharacterGlossary characterId={id} />
          <PageHead back={back} title={character.name || 'Practice character'} art={system.art}>
            <Badge tone="warn">practice</Badge>
            <span>{system.name}, in this browser only</span>
            <Rename character={character} />
            <StartAgain trigger={restart} discard={discard} />
          </PageHead>
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:grid-rows-[auto_1fr]">
            <div className="min-w-0 space-y-4">
              {temporary && (
                <Notice tone="info">
                  At this address, a practice character lasts until the host stops Muster. To keep a record of
                  it, download its file from the sheet.
                </Notice>
              )}
              {!kept && (
                <Notice tone="warn">
                  This browser cannot store the character, so a reload will lose its latest steps.
                </Notice>
              )}
              {rulesHash && rulesHash !== character.rulesHash && (
                <Notice tone="info">
                  The campaign’s rules have changed since this character began. Start again to practise under
                  the new ones.
                </Notice>
              )}
              <Builder
                campaign={table}
                character={character}
                check={NO_CHECK}
                ending={(controls) => ending(character, controls)}
              />
            </div>
            <div className="min-w-0 lg:row-span-2 lg:self-stretch">
              <PreviewSlot />
              <SheetPanel
                art={system.art}
                character={character}
                ownerOrGm
                mine
                action={<DownloadFile character={character} />}
              />
            </div>
            <History campaign={table} character={character} writable />
          </div>
        </div>
      )}
    </Loaded>
  );
}
