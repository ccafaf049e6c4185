import { FlaskConical } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import {
  meaningOf,
  resolveHouseRules,
  valueInWords,
  valuesOf,
  type HouseRule,
  type HouseValue,
} from '@/lib/engine/house-rules';
import type { HouseValues } from '@/lib/ledger/file';
import type { SystemView } from '@/server/features/rules/systems';
import { labPathForRule } from './lab-link';
import { Button } from '../ui/button';
import { Link } from '../ui/link';
import { Meaning } from '../ui/rule-notes';

interface RuleFieldProps {
  rule: HouseRule;
  value: HouseValue;
  onChange(value: HouseValue): void;
}

export function RuleControl({ rule, value, onChange, id }: RuleFieldProps & { id: string }): ReactNode {
  const shared = { id, 'aria-describedby': `${id}-summary` };
  if (rule.type === 'switch') {
    return (
      <input
        {...shared}
        type="checkbox"
        className="size-6 shrink-0 accent-accent"
        checked={value === true}
        onChange={(event) => onChange(event.target.checked)}
      />
    );
  }
  const values = valuesOf(rule);
  return (
    <select
      {...shared}
      className="control w-30 shrink-0"
      value={valueInWords(value)}
      onChange={(event) => onChange(values[event.target.selectedIndex] ?? null)}
    >
      {values.map((each) => (
        <option key={String(each)}>{valueInWords(each)}</option>
      ))}
    </select>
  );
}

function RuleField({ lab, ...props }: RuleFieldProps & { lab?: string }): ReactNode {
  const id = useId();
  return (
    <div className="space-y-1 py-3">
      <div className="flex items-center justify-between gap-4">
        <label htmlFor={id} className="font-medium">
          {props.rule.name}
        </label>
        <RuleControl {...props} id={id} />
      </div>
      <div id={`${id}-summary`} className="text-sm">
        <p className="text-dim">{props.rule.summary}</p>
        <Meaning value={valueInWords(props.value)}>{meaningOf(props.rule, props.value)}</Meaning>
      </div>
      {lab && (
        <Link href={lab} className="link inline-flex min-h-7 items-center gap-1 text-sm">
          <FlaskConical className="size-3.5" /> See what it does
          <span className="sr-only">({props.rule.name})</span>
        </Link>
      )}
    </div>
  );
}

interface HouseRuleFieldsProps {
  system: SystemView;
  /** Left out until there is a campaign. */
  campaignId?: string;
  /** A rule that is left out has its default. */
  values: HouseValues;
  /** A preset passes a value for every rule, so that no earlier setting survives it. */
  onChange(values: HouseValues): void;
}

/** A form for whatever rules a system declares. */
export function HouseRuleFields({ system, campaignId, values, onChange }: HouseRuleFieldsProps): ReactNode {
  const valueOf = (rule: HouseRule, among: HouseValues): HouseValue =>
    rule.id in among ? (among[rule.id] ?? null) : rule.default;
  return (
    <div>
      <div
        role="group"
        aria-label="Presets"
        hidden={system.presets.length === 0}
        className="mb-2 flex flex-wrap items-center gap-2"
      >
        <span className="eyebrow">Presets</span>
        {system.presets.map((preset) => {
          const active = system.houseRules.every(
            (rule) => valueOf(rule, values) === valueOf(rule, preset.values),
          );
          return (
            <Button
              key={preset.id}
              small
              look={active ? 'primary' : 'plain'}
              aria-pressed={active}
              onClick={() => onChange(resolveHouseRules(system.houseRules, preset.values))}
            >
              {preset.name}
            </Button>
          );
        })}
      </div>
      <div className="divide-y divide-line">
        {system.houseRules.map((rule) => (
          <RuleField
            key={rule.id}
            rule={rule}
            // The lab knows a GM's own game only from its campaign.
            lab={
              system.ownGame && !campaignId ? undefined : labPathForRule({ system, campaignId }, values, rule)
            }
            value={valueOf(rule, values)}
            onChange={(value) => onChange({ ...values, [rule.id]: value })}
          />
        ))}
      </div>
    </div>
  );
}
