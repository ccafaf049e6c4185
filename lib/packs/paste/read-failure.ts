/** Why some text cannot be read. Many readings are tried and dropped, so the sentence is made only on demand. */
export class ReadFailure {
  constructor(
    readonly why: () => string,
    /** The text had the right shape, so this reason says more than another would. */
    readonly close = false,
  ) {}
}

export const isRead = <Value>(value: Value | ReadFailure): value is Value => !(value instanceof ReadFailure);
