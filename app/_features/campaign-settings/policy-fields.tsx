import type { ReactNode } from 'react';
import type { Policy } from '@/server/access/policy';
import { OptionCard, TextField } from '../ui/field';
import { LevelSelect } from '../campaign/level-select';
import { MODE_WORDS } from '../campaign/policy-words';

const MODES = Object.keys(MODE_WORDS) as Policy['mode'][];

/** `none` is what an empty field means. */
const NUMBERS = [
  { id: 'mulligans', label: 'Free mulligans', hint: 'Rerolls without asking.', none: 0 },
  { id: 'maxCharacters', label: 'Cap on characters', hint: 'Living at one time.', none: null },
  {
    id: 'maxAttempts',
    label: 'Cap on attempts',
    hint: 'Abandoned ones count, and deaths do not.',
    none: null,
  },
] as const;

const SWITCHES = [
  {
    id: 'openTable',
    label: 'Open table',
    hint: 'Everyone sees who is here, and each player’s rolls and story as they happen. It opens no sheet, and never shows your own characters, NPCs, notes or reasons.',
  },
  {
    id: 'holdChapters',
    label: 'Keep everyone together',
    hint: 'Players wait at the end of each chapter or term until all are there. You can let them go on at any time.',
  },
  {
    id: 'typedDice',
    label: 'Allow physical dice',
    hint: 'Players may type in what they rolled. Nobody can check it, and it is marked wherever it shows.',
  },
  {
    id: 'openSheets',
    label: 'Players see each other’s characters',
    hint: 'Sheets and ledgers, drafts included. Notes and your reasons stay between you and the player.',
  },
] as const;

export const POLICY_LABELS = {
  mode: 'Review mode',
  startingLevel: 'Starting level',
  ...Object.fromEntries([...NUMBERS, ...SWITCHES].map(({ id, label }) => [id, label])),
};

export function PolicyFields({
  policy,
  topLevel,
  onChange,
}: {
  policy: Policy;
  topLevel?: number;
  onChange(policy: Policy): void;
}): ReactNode {
  return (
    <div className="space-y-4">
      <p className="text-sm text-dim">
        A change here applies at once to every character. The numbers are for each player.
      </p>
      <div role="radiogroup" aria-label={POLICY_LABELS.mode} className="grid gap-2">
        {MODES.map((mode) => (
          <OptionCard
            key={mode}
            name="mode"
            label={MODE_WORDS[mode].label}
            hint={MODE_WORDS[mode].summary}
            checked={policy.mode === mode}
            onChange={() => onChange({ ...policy, mode })}
          />
        ))}
      </div>
      <div className="grid grid-cols-1 items-end gap-4 sm:grid-cols-3">
        {NUMBERS.map(({ id, label, hint, none }) => (
          <TextField
            key={id}
            label={label}
            hint={hint}
            type="number"
            inputMode="numeric"
            placeholder={none === null ? 'No cap' : 'None'}
            value={policy[id] === none ? '' : String(policy[id])}
            onChange={({ target: { value } }) => onChange({ ...policy, [id]: value ? Number(value) : none })}
          />
        ))}
      </div>
      <LevelSelect
        label={POLICY_LABELS.startingLevel}
        hint="For latecomers: it reaches only characters that are begun from now on. Each builds every level on the way."
        topLevel={topLevel}
        level={policy.startingLevel}
        onChange={(startingLevel) => onChange({ ...policy, startingLevel })}
      />
      <div className="grid gap-2">
        {SWITCHES.map(({ id, label, hint }) => (
          <OptionCard
            key={id}
            type="checkbox"
            label={label}
            hint={hint}
            checked={policy[id]}
            onChange={({ target }) => onChange({ ...policy, [id]: target.checked })}
          />
        ))}
      </div>
    </div>
  );
}
