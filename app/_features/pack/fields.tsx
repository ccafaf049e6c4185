import clsx from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import { blank } from '@/lib/packs/edit';
import { isProse, type Shape } from '@/lib/packs/shape';
import { childrenOf, isBlank, type Node } from '@/lib/packs/tree';
import { EffectEditor, EffectList } from './effects';
import { Faults } from './findings';
import { Grid } from './grid';
import { DiceInput, Input } from './inputs';
import { isScalar } from './arrangement';
import { Chips, Entries } from './lists';
import { cellId } from './place';
import { useEditor } from './use-editing';

interface FieldProps {
  node: Node;
  label?: string;
  /** Whether it is in a grid, whose header replaces the label on a wide screen. */
  inGrid?: boolean;
  /** Omits the label, where the row's heading already says it. */
  unlabelled?: boolean;
  className?: string;
}

function Many({ node }: { node: Node }): ReactNode {
  const { shape } = node;
  if (shape.kind === 'union') return <EffectEditor node={{ ...node, shape }} />;
  if (shape.kind !== 'list') return <Fields nodes={childrenOf(node)} />;
  const list = { ...node, shape };
  if (shape.item.kind === 'union') return <EffectList list={list} />;
  if (shape.item.kind === 'group') return <Grid list={list} />;
  return shape.item.kind === 'choice' && !shape.faces ? <Chips list={list} /> : <Entries list={list} />;
}

/** A part of a form with a heading of its own: an object, or a table within the row. */
function Section({ node, className }: FieldProps): ReactNode {
  const { workbook, set } = useEditor();
  const { shape, value, path } = node;
  const id = useId();
  const switched = shape.optional && shape.kind === 'group';
  // Remembers the value while the section is unticked, so that unticking by mistake loses nothing.
  const [held, setHeld] = useState<unknown>();
  function toggle(on: boolean): void {
    setHeld(value);
    set(path, on ? (held ?? blank(workbook, shape)) : undefined);
  }
  const heading = (
    <span id={id} className="font-display text-base font-semibold">
      {shape.label}
    </span>
  );
  return (
    <div
      id={cellId(path)}
      role="group"
      aria-labelledby={id}
      className={clsx(
        'min-w-0 space-y-2 border-line',
        path.length > 4 ? 'border-l-2 pl-3' : 'border-t pt-3',
        className,
      )}
    >
      {switched ? (
        <label className="flex w-fit items-center gap-2">
          <input
            type="checkbox"
            className="size-6 accent-accent"
            checked={!isBlank(value)}
            onChange={({ target }) => toggle(target.checked)}
          />
          {heading}
        </label>
      ) : (
        <p>{heading}</p>
      )}
      {shape.description && <p className="text-sm text-dim">{shape.description}</p>}
      <Many node={node} />
      {shape.kind === 'group' && <Faults path={path} />}
    </div>
  );
}

const isSection = (shape: Shape): boolean =>
  shape.kind === 'group' || (shape.kind === 'list' && shape.item.kind === 'group');

/** Any value of a pack, with its label and whatever is wrong with it. */
export function Field({
  node,
  label = node.shape.label,
  inGrid,
  unlabelled,
  className,
}: FieldProps): ReactNode {
  const { shape, path } = node;
  const id = useId();
  if (shape.kind === 'list' && shape.key === 'rows')
    return (
      <div className={className}>
        <Grid list={{ ...node, shape }} />
      </div>
    );
  if (isSection(shape)) return <Section node={node} className={className} />;
  const single = isScalar(shape) || shape.dice;
  const Label = single ? 'label' : 'span';
  const labelled = (
    <Label
      {...(single ? { htmlFor: id } : { id })}
      className={clsx('block text-sm font-medium', inGrid && 'text-dim md:sr-only', unlabelled && 'sr-only')}
    >
      {label}
    </Label>
  );
  return (
    <div
      id={cellId(path)}
      {...(!single && { role: 'group', 'aria-labelledby': id })}
      className={clsx('min-w-0', className)}
    >
      <div
        className={
          shape.kind === 'flag'
            ? 'flex flex-row-reverse items-center justify-end gap-2'
            : 'grid grid-cols-1 gap-1'
        }
      >
        {labelled}
        {shape.dice ? (
          <DiceInput node={node} id={id} />
        ) : single ? (
          <Input node={node} id={id} />
        ) : (
          <Many node={node} />
        )}
      </div>
      {shape.description && !inGrid && <p className="mt-0.5 text-xs text-dim">{shape.description}</p>}
      <Faults
        path={path}
        deep={shape.kind === 'list' && (shape.dice || (shape.item.kind === 'choice' && !shape.faces))}
      />
    </div>
  );
}

function widthOf(shape: Shape): string {
  if (shape.kind === 'number' || shape.dice)
    return shape.label.length > 12 || shape.description ? 'w-40 max-sm:grow' : 'w-24';
  if (isProse(shape) || isSection(shape) || shape.faces || shape.kind === 'union') return 'w-full';
  if (shape.kind === 'list') return shape.item.kind === 'choice' ? 'grow basis-64' : 'w-full';
  return shape.kind === 'flag' ? 'w-full sm:mt-7 sm:w-auto' : 'max-w-sm grow basis-44';
}

export function Fields({ nodes }: { nodes: readonly Node[] }): ReactNode {
  return (
    nodes.length > 0 && (
      <div className="flex flex-wrap items-start gap-x-4 gap-y-3">
        {nodes.map((node) => (
          <Field key={node.shape.key} node={node} className={widthOf(node.shape)} />
        ))}
      </div>
    )
  );
}
