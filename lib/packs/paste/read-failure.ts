/** Why some text cannot be parsed. Many parses are tried and discarded, so the message is built only on demand. */
export class ReadFailure {
  constructor(
    readonly why: () => string,
    /** The text nearly matched, so this failure is the more useful one to report. */
    readonly close = false,
  ) {}
}

export const isRead = <Value>(value: Value | ReadFailure): value is Value => !(value instanceof ReadFailure);
