import type { LogLine } from '@/lib/engine/view/log';

/** Whether a verdict does what the player asked for, in a request that was not declined. */
export const grants = (line: LogLine, log: readonly LogLine[]): boolean =>
  'target' in line &&
  log.some(
    (request) =>
      request.kind === 'request' &&
      request.target === line.target &&
      !log.some((each) => each.kind === 'decline' && each.target === request.seq),
  );
