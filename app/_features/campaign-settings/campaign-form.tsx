import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import type { HouseValues } from '@/lib/ledger/file';
import type { Policy } from '@/server/access/policy';
import type { SystemView } from '@/server/features/rules/systems';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { toStatus, useKeptFocus } from '../ui/use-kept-focus';
import { HouseRuleFields } from '../house-rules/house-rule-fields';
import { BriefingFields } from './briefing-fields';
import { PolicyFields } from './policy-fields';
import { policyInWords } from '../campaign/policy-words';

export interface CampaignDetails {
  name: string;
  briefing: string;
  publicBriefing: boolean;
  houseRules: HouseValues;
  policy: Policy;
}

interface CampaignFormProps {
  system: SystemView;
  /** Left out for a new campaign. */
  campaignId?: string;
  details: CampaignDetails;
  onChange(details: CampaignDetails): void;
  /** With a `status`, the button sticks to the screen, so that it is in view wherever the form was edited. */
  submit: {
    label: string;
    status?: ReactNode;
    run(): void;
    busy: boolean;
    error: { message: string } | null;
  };
  /** Shown above the button. */
  conflicts?: ReactNode;
  /** Collapses the review policy, which a new campaign's GM seldom needs yet. */
  folded?: boolean;
  /** Shown between the briefing and the house rules. */
  children?: ReactNode;
}

export function CampaignForm({
  system,
  campaignId,
  details,
  onChange,
  submit,
  conflicts,
  folded,
  children,
}: CampaignFormProps): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  useKeptFocus(bar, toStatus);
  const policyFields = (
    <PolicyFields
      policy={details.policy}
      topLevel={system.topLevel}
      onChange={(policy) => onChange({ ...details, policy })}
    />
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit.run();
      }}
    >
      <Panel title="The pitch">
        <TextField
          label="Campaign name"
          required
          value={details.name}
          onChange={(event) => onChange({ ...details, name: event.target.value })}
        />
        <BriefingFields {...details} onChange={(change) => onChange({ ...details, ...change })} />
      </Panel>
      {children}
      <Panel title="House rules">
        <p className="text-sm text-dim">
          {system.houseRules.length > 0
            ? 'A character keeps the rules that it was started under.'
            : 'This game has none.'}
        </p>
        <HouseRuleFields
          system={system}
          campaignId={campaignId}
          values={details.houseRules}
          onChange={(houseRules) => onChange({ ...details, houseRules })}
        />
      </Panel>
      <Panel title="Review and limits">
        {folded ? (
          <>
            <p className="text-sm text-dim">{policyInWords(details.policy)}</p>
            <Fold summary="Change these now">{policyFields}</Fold>
          </>
        ) : (
          policyFields
        )}
      </Panel>
      {conflicts}
      <div
        ref={bar}
        className={clsx(
          'grid gap-3',
          submit.status && 'sticky bottom-2 z-10 rounded-lg border border-edge bg-panel p-2 pl-3 shadow-lg',
        )}
      >
        <ErrorNotice error={submit.error} />
        <div className="flex items-center justify-between">
          <p role="status" tabIndex={-1} className="min-w-0 text-sm not-empty:mr-3">
            {submit.status}
          </p>
          <Button
            type="submit"
            look="primary"
            busy={submit.busy}
            className={clsx('shrink-0', !submit.status && 'max-sm:grow')}
          >
            {submit.label}
          </Button>
        </div>
      </div>
    </form>
  );
}
