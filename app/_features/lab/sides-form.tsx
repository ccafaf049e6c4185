import { useId, type ReactNode } from 'react';
import { meaningOf, resolveHouseRules, valueInWords } from '@/lib/engine/house-rules';
import type { SystemView } from '@/server/features/rules/systems';
import { RuleControl } from '../house-rules/house-rule-fields';
import { Badge } from '../ui/badge';
import { Meaning } from '../ui/rule-notes';
import {
  PACKS,
  settingsOf,
  SIDE_NAMES,
  type PackChoice,
  type Side,
  type Sides,
} from '../house-rules/lab-link';

const COLUMNS = 'grid grid-cols-2 items-center gap-x-3 gap-y-1 sm:grid-cols-[1fr_11rem_11rem]';

interface LineProps {
  name: string;
  summary: string;
  differs: boolean;
  /** Explains the selected values. */
  children?: ReactNode;
  /** Renders one side's control, with the given element id. */
  control(place: 0 | 1, id: string): ReactNode;
}

function Line({ name, summary, differs, control, children }: LineProps): ReactNode {
  const id = useId();
  return (
    <div className={`${COLUMNS} py-2.5`}>
      <div className="col-span-2 sm:col-span-1">
        <p className="font-medium">
          {name} {differs && <Badge tone="accent">differs</Badge>}
        </p>
        <p className="text-sm text-dim">{summary}</p>
        {children}
      </div>
      {([0, 1] as const).map((place) => (
        <div key={place} className="flex min-h-11 items-center gap-2 [&>select]:w-full [&>select]:shrink">
          <label htmlFor={`${id}-${place}`} className="eyebrow">
            <span className="sr-only">{name} in </span>
            {SIDE_NAMES[place]}
          </label>
          {control(place, `${id}-${place}`)}
          <span id={`${id}-${place}-summary`} hidden>
            {summary}
          </span>
        </div>
      ))}
    </div>
  );
}

interface SidesFormProps {
  system: SystemView;
  /** The packs that there are to choose from. */
  packs: readonly PackChoice[];
  sides: Sides;
  onChange(sides: Sides): void;
}

export function SidesForm({ system, packs, sides, onChange }: SidesFormProps): ReactNode {
  const change = (place: 0 | 1, part: Partial<Side>): void =>
    onChange(sides.with(place, { ...sides[place], ...part }) as Sides);
  const presetOf = ({ houseRules }: Side): string =>
    system.presets.find(
      ({ values }) => `${settingsOf(system, values)}` === `${settingsOf(system, houseRules)}`,
    )?.id ?? '';
  function choosePreset(place: 0 | 1, id: string): void {
    const { values = {} } = system.presets.find((preset) => preset.id === id) ?? {};
    change(place, { houseRules: resolveHouseRules(system.houseRules, values) });
  }
  return (
    <div className="divide-y divide-line">
      {packs.length > 1 && (
        <Line
          name="Tables"
          summary={
            system.ownGame
              ? 'The game that this campaign has published, or its draft.'
              : 'Muster’s own, those that this campaign has published, or its draft.'
          }
          differs={sides[0].pack !== sides[1].pack}
          control={(place, id) => (
            <select
              id={id}
              className="control"
              value={sides[place].pack}
              onChange={({ target }) => change(place, { pack: target.value as PackChoice })}
            >
              {packs.map((pack) => (
                <option key={pack} value={pack}>
                  {PACKS[pack]}
                </option>
              ))}
            </select>
          )}
        />
      )}
      {system.presets.length > 0 && (
        <Line
          name="Preset"
          summary="Sets every rule below."
          differs={false}
          control={(place, id) => (
            <select
              id={id}
              className="control"
              value={presetOf(sides[place])}
              onChange={({ target }) => choosePreset(place, target.value)}
            >
              <option value="" disabled>
                Custom
              </option>
              {system.presets.map((preset) => (
                <option key={preset.id} value={preset.id}>
                  {preset.name}
                </option>
              ))}
            </select>
          )}
        />
      )}
      {system.houseRules.map((rule) => (
        <Line
          key={rule.id}
          name={rule.name}
          summary={rule.summary}
          differs={sides[0].houseRules[rule.id] !== sides[1].houseRules[rule.id]}
          control={(place, id) => (
            <RuleControl
              id={id}
              rule={rule}
              value={sides[place].houseRules[rule.id] ?? null}
              onChange={(value) =>
                change(place, { houseRules: { ...sides[place].houseRules, [rule.id]: value } })
              }
            />
          )}
        >
          {[...new Set(sides.map(({ houseRules }) => houseRules[rule.id] ?? null))].map((value) => (
            <Meaning key={String(value)} value={valueInWords(value)}>
              {meaningOf(rule, value)}
            </Meaning>
          ))}
        </Line>
      ))}
    </div>
  );
}
