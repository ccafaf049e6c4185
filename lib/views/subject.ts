import type { AnswerLine, LogLine, RollLine } from './log';

// Apart from the log, so that a page can use it without loading the engine.

/** The roll or choice that a line is about, through a request if need be. */
export function subjectOf(log: readonly LogLine[], line?: LogLine): RollLine | AnswerLine | undefined {
  if (!line || 'step' in line) return line;
  const { seq, target = seq } = line;
  return target < seq ? subjectOf(log, log[target]) : undefined;
}
