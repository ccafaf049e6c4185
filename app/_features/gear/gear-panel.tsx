import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Thing } from '@/lib/engine/play/gear';
import { PARTY } from '@/lib/engine/play/move';
import type { GearView } from '@/server/features/condition/gear';
import { useTRPC } from '../client/api';
import { ChangeNotice } from '../condition/change-notice';
import { useQuickChanges, type QuickChanges } from '../condition/use-quick-changes';
import { LastChange } from '../condition/vitals';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { GearButtons } from './gear-buttons';
import { keeping } from './stash-panel';
import type { ActionGroup } from './thing-form';
import { ThingList } from './thing-list';

function Facts({ facts }: Pick<GearView, 'facts'>): ReactNode {
  return (
    <dl aria-live="polite" className="grid auto-cols-fr grid-flow-col gap-1.5 empty:hidden">
      {facts?.map(({ label, value, warns }) => (
        <div key={label} className="rounded-md bg-well px-1 py-1.5 text-center">
          <dt className="text-xs text-dim">{label}</dt>
          <dd className={clsx('font-mono text-sm font-semibold', warns && 'text-warn')}>
            {value}
            {warns && <span className="sr-only">, overloaded</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function ReadyButton({
  thing: { id, name, readied },
  changes,
}: {
  thing: Thing;
  changes: QuickChanges;
}): ReactNode {
  if (readied === undefined) return <span className="w-20 shrink-0" />;
  return (
    <Button
      small
      aria-label={`${readied ? 'Readied' : 'Stowed'}: ${name}`}
      title={readied ? 'Stow it' : 'Ready it'}
      className={clsx(
        'min-h-11 w-20 shrink-0 px-0!',
        readied ? 'border-accent! bg-accent/10 text-accent!' : 'border-line! text-dim!',
      )}
      onClick={() => changes.make(readied ? 'stow' : 'ready', { thing: id })}
    >
      {readied ? 'Readied' : 'Stowed'}
    </Button>
  );
}

function giving({ others }: GearView, isMoney: boolean): ActionGroup {
  const party = { id: PARTY, name: isMoney ? 'The purse' : 'The stash' };
  return {
    title: 'Give to',
    actions: [party, ...others].map(({ id, name }) => ({ title: name, move: 'give', choices: { to: id } })),
  };
}

const DROPPING: ActionGroup = { actions: [{ title: 'Drop', move: 'drop' }] };

function Stash({ campaignId, changes }: { campaignId: string; changes: QuickChanges }): ReactNode {
  const { data: stash } = useQuery(useTRPC().condition.stash.queryOptions({ campaignId }));
  if (!stash || (!stash.money?.amount && stash.things.length === 0)) return null;
  return (
    <div className="border-t border-line pt-3">
      <h3 className="eyebrow">The party’s stash</h3>
      <ThingList
        label="The party has"
        belongings={stash}
        changes={changes}
        actionsOn={() => [{ actions: [{ title: 'Take', move: 'take' }] }]}
      />
    </div>
  );
}

/** The cash and things of a character that is approved or retired, for its player and the GM. Others read its sheet. */
export function GearPanel({
  campaignId,
  characterId,
}: {
  campaignId: string;
  characterId: string;
}): ReactNode {
  const { data: gear, error } = useQuery(useTRPC().condition.gear.queryOptions({ characterId }));
  const sender = useQuickChanges(campaignId, characterId);
  const [used, setUsed] = useState(false);
  if (!gear?.changeable) return <ErrorNotice error={error} />;
  const bare = !gear.money?.amount && gear.things.length === 0 && gear.moves.every(({ closed }) => closed);
  if (gear.leftBehind && bare && !used) return null;
  const changes: QuickChanges = { ...sender, make: (...given) => (setUsed(true), sender.make(...given)) };
  const { leftBehind } = gear;
  const readies = !leftBehind && gear.things.some(({ readied }) => readied !== undefined);
  return (
    <Panel title="Gear">
      {leftBehind ? (
        <p className="text-sm text-dim">Tap what is left to pass it on to the party.</p>
      ) : (
        <Facts facts={gear.facts} />
      )}
      <GearButtons campaignId={campaignId} actorId={characterId} gear={gear} changes={changes} />
      <ThingList
        label={leftBehind ? 'This character has' : 'You have'}
        belongings={gear}
        changes={changes}
        actionsOn={(isMoney) =>
          leftBehind ? [giving(gear, isMoney), DROPPING] : [keeping(isMoney), giving(gear, isMoney)]
        }
        beside={(thing) => readies && <ReadyButton thing={thing} changes={changes} />}
      />
      {gear.things.length === 0 && !leftBehind && <p className="text-sm text-dim">Nothing is carried yet.</p>}
      {!leftBehind && <Stash campaignId={campaignId} changes={changes} />}
      {used && (
        <div className="sticky bottom-0 space-y-2 bg-panel pb-2">
          <ChangeNotice changes={changes} />
          <LastChange campaignId={campaignId} actorId={characterId} changes={changes} />
        </div>
      )}
    </Panel>
  );
}
