import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { HouseValues } from '@/lib/ledger/file';
import { Builder } from '../builder/builder';
import { NamedReveal } from '../builder/named-reveal';
import { ActionBar, StageTitle } from '../builder/stage';
import { History } from '../character-page/history';
import { SheetPanel } from '../character-page/sheet-panel';
import { Api, useTRPC } from '../client/api';
import { HouseRuleFields } from '../house-rules/house-rule-fields';
import { localLink } from '../practice/link';
import { NO_CHECK } from '../practice/practice-character';
import { soloCampaign } from '../practice/solo';
import { Button } from '../ui/button';
import { Fold } from '../ui/fold';
import { accent } from '../ui/layout';
import type { Played } from './worker';
import type { Workshop } from './workshop';

interface LifeProps {
  played: Played;
  restart(): void;
}

function Life({ played: { system, character: first }, restart }: LifeProps): ReactNode {
  const { data: character = first } = useQuery(
    useTRPC().character.get.queryOptions({ characterId: first.id }),
  );
  const table = soloCampaign(system);
  return (
    <>
      <Builder
        campaign={table}
        character={character}
        check={NO_CHECK}
        ending={(controls) => (
          <>
            <StageTitle title="That is a whole life" />
            <NamedReveal character={character} />
            <ActionBar controls={controls}>
              <Button look="primary" busy={controls.busy} onClick={restart}>
                Roll another
              </Button>
            </ActionBar>
          </>
        )}
      />
      <SheetPanel art={system.art} character={character} ownerOrGm mine action={false} />
      <History campaign={table} character={character} writable={false} />
    </>
  );
}

interface PreviewProps extends LifeProps {
  workshop: Workshop;
  round: number;
  /** The text has a mistake, and so an earlier one is played. */
  behind: boolean;
  setHouseRules(values: HouseValues): void;
}

/** The real builder and sheet, on a tRPC client that the worker answers. */
export const Preview = memo(function Preview(props: PreviewProps): ReactNode {
  const { workshop, round, played, behind, restart, setHouseRules } = props;
  const [link] = useState(() => localLink((path, input) => workshop.do('play', path, input)));
  const { system, houseRules } = played;
  return (
    <div className="space-y-3" style={accent(system.hue)}>
      <div className="flex items-center justify-between gap-2">
        <p className="min-w-0 text-sm text-dim">
          {behind ? 'Playing your last text that had no mistake.' : `Playing your draft of ${system.name}.`}
        </p>
        <Button small look="quiet" className="shrink-0" onClick={restart}>
          <RotateCcw /> Start again
        </Button>
      </div>
      <Api key={round} link={link}>
        <Life played={played} restart={restart} />
      </Api>
      {system.houseRules.length > 0 && (
        <div className="panel">
          <Fold summary="Try other house rules">
            <HouseRuleFields system={system} values={houseRules} onChange={setHouseRules} />
          </Fold>
        </div>
      )}
    </div>
  );
});
