'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from './link';

const LOOKS = {
  primary: 'border-accent bg-accent text-page hover:brightness-110',
  plain: 'border-edge text-ink hover:bg-well',
  quiet: 'border-current/0 text-dim hover:bg-well hover:text-ink',
  danger: 'border-bad text-bad hover:bg-bad/10',
};

interface Look {
  look?: keyof typeof LOOKS;
  small?: boolean;
}

const classesFor = ({ look = 'plain', small }: Look, className?: string): string =>
  clsx(
    'inline-flex items-center justify-center gap-2 rounded-md border font-display font-semibold transition',
    'aria-disabled:opacity-60 [&>svg]:size-4 [&>svg]:shrink-0',
    small ? 'min-h-9 px-3 text-sm' : 'min-h-12 px-5 py-1',
    LOOKS[look],
    className,
  );

/** A busy button ignores presses but is not `disabled`, which would drop the keyboard's focus. */
export function Button({
  look,
  small,
  busy,
  className,
  onClick,
  ...props
}: ComponentProps<'button'> & Look & { busy?: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={classesFor({ look, small }, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({
  look,
  small,
  className,
  ...props
}: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link className={classesFor({ look, small }, className)} {...props} />;
}
