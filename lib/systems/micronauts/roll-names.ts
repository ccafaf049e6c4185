import { BATCHES, dealStep } from './batches';

export const rollName = (step: string): string =>
  `Dealing the dice: ${BATCHES.find((batch) => dealStep(batch) === step)?.name}`;
