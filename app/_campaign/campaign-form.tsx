import type { ReactNode } from 'react';
import type { HouseValues } from '@/lib/ledger/file';
import type { SystemView } from '@/server/services/systems';
import { Button } from '../_ui/button';
import { TextArea, TextField } from '../_ui/field';
import { Panel } from '../_ui/layout';
import { ErrorNotice } from '../_ui/notice';
import { HouseRuleFields } from './house-rule-fields';

export interface CampaignDetails {
  name: string;
  briefing: string;
  houseRules: HouseValues;
}

interface CampaignFormProps {
  system: SystemView;
  details: CampaignDetails;
  onChange(details: CampaignDetails): void;
  submit: { label: string; run(): void; busy: boolean; error: { message: string } | null };
  /** Stands between the briefing and the house rules. */
  children?: ReactNode;
}

export function CampaignForm({ system, details, onChange, submit, children }: CampaignFormProps): ReactNode {
  return (
    <form
      className="grid gap-4"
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
        <TextArea
          label="Briefing"
          hint="What players read before they start: the setting, the tone, the crew you hope for."
          value={details.briefing}
          onChange={(event) => onChange({ ...details, briefing: event.target.value })}
        />
      </Panel>
      {children}
      <Panel title="House rules">
        <p className="text-sm text-dim">A character keeps the rules that it was started under.</p>
        <HouseRuleFields
          system={system}
          values={details.houseRules}
          onChange={(houseRules) => onChange({ ...details, houseRules })}
        />
      </Panel>
      <ErrorNotice error={submit.error} />
      <Button type="submit" look="primary" busy={submit.busy} className="sm:justify-self-end">
        {submit.label}
      </Button>
    </form>
  );
}
