import type { ReactNode } from 'react';
import type { GameProblem } from '@/lib/language/mistake';
import { counted } from '@/lib/words';
import { ErrorNotice, Notice } from '../ui/notice';
import { useWriting } from './context';

interface LinesProps {
  label: string;
  problems: readonly GameProblem[];
  onLeave?(): void;
}

/** Each is a link to its line. */
export function ProblemLines({ label, problems, onLeave }: LinesProps): ReactNode {
  const { goTo } = useWriting();
  return (
    <ul aria-label={label} className="max-h-40 overflow-y-auto">
      {problems.map(({ line, message }, index) => (
        <li key={index}>
          <a
            href={`?line=${line}`}
            className="link inline-flex min-h-6 items-center"
            onClick={(event) => {
              if (event.metaKey || event.ctrlKey) return;
              event.preventDefault();
              onLeave?.();
              // Deferred until any dialog has closed and restored the focus.
              setTimeout(() => goTo(line), 50);
            }}
          >
            Line {line}
          </a>
          : {message}
        </li>
      ))}
    </ul>
  );
}

/** The mistakes in the text, in words. */
export function Mistakes(): ReactNode {
  const { problems, error } = useWriting().reading;
  if (error) return <ErrorNotice error={error} />;
  return (
    problems.length > 0 && (
      <Notice tone="bad" title={`${counted(problems.length, 'mistake')} to put right`}>
        <ProblemLines label="Mistakes" problems={problems} />
      </Notice>
    )
  );
}
