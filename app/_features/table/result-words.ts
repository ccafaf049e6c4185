import type { LifeMoment } from '@/lib/views/crew';

/** A roll's own name, without that of the set that it is in: "Strength" of "Attributes: Strength". */
export const rollName = ({ title }: LifeMoment): string => title.slice(title.lastIndexOf(':') + 1).trim();

/** What came of a roll that the story does not tell of: "Physique: Poor". */
export const resultOf = (moment: LifeMoment): string =>
  moment.outcome.includes(rollName(moment)) ? moment.outcome : `${rollName(moment)}: ${moment.outcome}`;
