import type { ReactNode } from 'react';
import type { Problem } from '@/lib/packs/problem';
import { isWithin, type Path } from '@/lib/packs/tree';
import { placeOf } from '@/lib/packs/words';
import { counted } from '@/lib/words';
import { Badge } from '../ui/badge';
import { cellId, PlaceLink } from './place';
import { useEditor } from './use-editing';

/** The problems at a path, or with `deep` at anything within it too. */
export const problemsAt = (problems: readonly Problem[], path: Path, deep = false): Problem[] =>
  problems.filter((problem) => isWithin(problem.path, path) && (deep || problem.path.length === path.length));

export const faultsId = (path: Path): string => `${cellId(path)}-faults`;

export function Faults({ path, deep }: { path: Path; deep?: boolean }): ReactNode {
  const messages = new Set(problemsAt(useEditor().problems, path, deep).map(({ message }) => message));
  return (
    messages.size > 0 && (
      <p id={faultsId(path)} className="text-sm text-bad">
        {[...messages].join(' ')}
      </p>
    )
  );
}

export function FaultCount({ path }: { path: Path }): ReactNode {
  const { length } = problemsAt(useEditor().problems, path, true);
  return length > 0 && <Badge tone="bad">{counted(length, 'problem')}</Badge>;
}

/** A list of problems, each linked to its cell. */
export function ProblemList({
  problems,
  onLeave,
}: {
  problems: readonly Problem[];
  onLeave(): void;
}): ReactNode {
  const { workbook } = useEditor();
  return (
    <ul className="space-y-1.5">
      {problems.map(({ path, message }, index) => (
        <li key={index}>
          <PlaceLink to={path} onClick={onLeave} className="link">
            {placeOf(workbook, path) || 'Tables'}
          </PlaceLink>
          : {message}
        </li>
      ))}
    </ul>
  );
}
