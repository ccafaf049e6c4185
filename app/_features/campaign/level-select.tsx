import type { ReactNode } from 'react';
import { Select } from '../ui/field';

interface LevelSelectProps {
  label: string;
  hint?: string;
  /** A game without levels has none, and then nothing is shown. */
  topLevel: number | undefined;
  level: number;
  onChange(level: number): void;
}

export function LevelSelect({ topLevel, level, onChange, ...words }: LevelSelectProps): ReactNode {
  if (!topLevel) return null;
  return (
    <Select {...words} value={level} onChange={({ target }) => onChange(Number(target.value))}>
      {Array.from({ length: topLevel }, (_, below) => (
        <option key={below}>{below + 1}</option>
      ))}
    </Select>
  );
}
