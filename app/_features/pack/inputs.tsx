import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Named } from '@/lib/packs/workbook';
import { readDice } from '@/lib/packs/paste/cells';
import { ReadFailure } from '@/lib/packs/paste/read-failure';
import { isProse } from '@/lib/packs/shape';
import { isBlank, type Node } from '@/lib/packs/tree';
import { inWords } from '@/lib/packs/words';
import { faultsId, problemsAt } from './findings';
import { useEditor } from './use-editing';

export const CONTROL = 'control min-w-0 px-2 aria-invalid:border-bad md:min-h-9 md:py-1 md:text-sm';

export function IconButton({
  Icon,
  label,
  ...props
}: ComponentProps<'button'> & { Icon: LucideIcon; label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid size-9 shrink-0 place-items-center rounded-md text-dim hover:bg-line/50 hover:text-ink disabled:invisible"
      {...props}
    >
      <Icon className="size-4" />
    </button>
  );
}

/** Grouped by table, if they come from several. */
export function Options({ options }: { options: readonly Named[] }): ReactNode {
  const groups = [...new Set(options.map(({ group }) => group))];
  return groups.map((group) => {
    const items = options
      .filter((option) => option.group === group)
      .map(({ id, name }, index) => (
        <option key={index} value={id}>
          {name}
        </option>
      ));
    return group && groups.length > 1 ? (
      <optgroup key={group} label={group}>
        {items}
      </optgroup>
    ) : (
      items
    );
  });
}

/** The control for text, a number, a tick or a choice. */
export function Input({ node: { shape, value, path }, id }: { node: Node; id: string }): ReactNode {
  const { workbook, problems, set } = useEditor();
  const invalid = problemsAt(problems, path).length > 0;
  const shared = {
    id,
    'aria-invalid': invalid || undefined,
    'aria-describedby': invalid ? faultsId(path) : undefined,
  };
  const text = isBlank(value) ? '' : String(value);
  const typed = ({ target }: { target: { value: string } }): void =>
    set(path, target.value || (shape.optional ? undefined : ''));
  switch (shape.kind) {
    case 'flag':
      return (
        <input
          {...shared}
          type="checkbox"
          className="size-6 shrink-0 accent-accent md:my-1.5"
          checked={!!value}
          onChange={({ target }) => set(path, target.checked || (shape.optional ? undefined : false))}
        />
      );
    case 'number':
      return (
        <input
          {...shared}
          type="number"
          min={shape.min}
          max={shape.max}
          step={shape.step}
          className={clsx(CONTROL, 'font-mono')}
          value={text}
          onChange={({ target }) =>
            set(path, Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined)
          }
        />
      );
    case 'choice':
      return (
        <select {...shared} className={CONTROL} value={text} onChange={typed}>
          {(shape.optional || !text) && <option value="">{shape.optional ? '—' : 'Choose…'}</option>}
          {text && !workbook.nameOf(shape, text) && <option>{text}</option>}
          <Options options={workbook.optionsOf(shape)} />
        </select>
      );
    default: {
      const props = {
        ...shared,
        value: text,
        onChange: typed,
        maxLength: shape.kind === 'text' ? shape.max : undefined,
      };
      if (!isProse(shape)) return <input {...props} className={CONTROL} />;
      return (
        <textarea
          {...props}
          rows={1}
          className={clsx(CONTROL, 'field-sizing-content resize-none md:py-1.5')}
        />
      );
    }
  }
}

const USUAL_DICE = {
  d6: 'One die',
  '2d6': 'Two dice, added up',
  d66: 'Two dice, as tens and units',
  '3d6kh2': 'The highest two of three',
  '3d6kl2': 'The lowest two of three',
};

/** Dice as `2d6`. Text that does not parse yet stays in the input. */
export function DiceInput({ node: { shape, value, path }, id }: { node: Node; id: string }): ReactNode {
  const { workbook, set } = useEditor();
  const [typing, setTyping] = useState<string>();
  const read = typing ? readDice(typing, shape) : undefined;
  const unread = read instanceof ReadFailure && read.why();
  return (
    <>
      <input
        id={id}
        className={clsx(CONTROL, 'font-mono')}
        aria-invalid={!!unread || undefined}
        list={shape.readings ? `${id}-usual` : undefined}
        autoCapitalize="none"
        value={typing ?? inWords(workbook, shape, value)}
        onChange={({ target }) => {
          setTyping(target.value);
          const dice = target.value ? readDice(target.value, shape) : undefined;
          if (dice ? !(dice instanceof ReadFailure) : shape.optional) set(path, dice);
        }}
        onBlur={() => setTyping(undefined)}
      />
      {shape.readings && (
        <datalist id={`${id}-usual`}>
          {Object.entries(USUAL_DICE).map(([dice, meaning]) => (
            <option key={dice} value={dice} label={meaning} />
          ))}
        </datalist>
      )}
      {unread && <p className="text-sm text-bad">{unread}</p>}
    </>
  );
}
