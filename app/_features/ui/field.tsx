import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: string;
}

function Field({
  label,
  hint,
  control,
}: Labelled & {
  control: (props: Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-describedby'>) => ReactNode;
}): ReactNode {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {hint && (
        <p id={hintId} className="text-sm text-dim">
          {hint}
        </p>
      )}
      {control({ id, className: 'control', 'aria-describedby': hintId })}
    </div>
  );
}

export function TextField({ label, hint, ...props }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field label={label} hint={hint} control={(shared) => <input {...shared} {...props} />} />;
}

export function TextArea({ label, hint, ...props }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint} control={(shared) => <textarea rows={4} {...shared} {...props} />} />
  );
}

export function Select({ label, hint, ...props }: Labelled & ComponentProps<'select'>): ReactNode {
  return <Field label={label} hint={hint} control={(shared) => <select {...shared} {...props} />} />;
}

/** A radio button or a tick box, with its whole card as its label. */
export function OptionCard({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className={clsx('option', className)}>
      <input type="radio" {...props} />
      <span className="min-w-0">
        <span className="block font-display font-semibold">{label}</span>{' '}
        <span className="block text-sm text-dim">{hint}</span>
      </span>
    </label>
  );
}
