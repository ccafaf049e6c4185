import type { AnswerLine, LogLine, RollLine } from './log';

// Separate from log.ts, so that a page can use it without loading the engine.

/** The roll or choice that a line refers to, directly or through a request. */
export function subjectOf(log: readonly LogLine[], line?: LogLine): RollLine | AnswerLine | undefined {
  if (!line || 'step' in line) return line;
  const { seq, target = seq } = line;
  return target < seq ? subjectOf(log, log[target]) : undefined;
}
