import type { ReactNode } from 'react';
import { OptionCard, TextArea } from '../ui/field';
import { Fold } from '../ui/fold';
import { Markdown } from '../ui/markdown';

interface Briefing {
  briefing: string;
  publicBriefing: boolean;
}

interface BriefingFieldsProps extends Briefing {
  onChange(change: Partial<Briefing>): void;
}

export function BriefingFields({ briefing, publicBriefing, onChange }: BriefingFieldsProps): ReactNode {
  return (
    <>
      <div>
        <TextArea
          label="Briefing"
          className="control field-sizing-content max-h-96 min-h-28"
          hint="What players read before they start: the setting, the tone, the crew you hope for. It takes **bold**, *italics*, # headings, - lists and links."
          value={briefing}
          onChange={({ target }) => onChange({ briefing: target.value })}
        />
        <Fold summary="Preview">
          <div className="rounded-md border border-dashed border-line p-3">
            <Markdown text={briefing.trim() || '*Nothing is written yet.*'} />
          </div>
        </Fold>
      </div>
      <OptionCard
        type="checkbox"
        label="Show it on invitations"
        hint="Anyone with an invite link can then read it before they sign in. Otherwise only members can."
        checked={publicBriefing}
        onChange={({ target }) => onChange({ publicBriefing: target.checked })}
      />
    </>
  );
}
