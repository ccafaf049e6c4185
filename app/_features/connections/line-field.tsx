import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';

type LineFieldProps = Omit<ComponentProps<'textarea'>, 'onChange'> & { onChange(line: string): void };

/** One line that is too long for an input to show whole. It wraps, and takes no line break. */
export function LineField({ onChange, ...props }: LineFieldProps): ReactNode {
  return (
    <textarea
      rows={2}
      maxLength={LIMITS.line}
      className="control w-full"
      onChange={({ target }) => onChange(target.value.replace(/[\n\t]/g, ' '))}
      {...props}
    />
  );
}
