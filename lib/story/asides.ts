import type { Aside, Passage } from '@/lib/engine/life';

export const asideText = ({ lead, text }: Aside): string => `${lead ? `${lead}: ` : ''}“${text}”`;

/** A passage as plain text, with the players' own words after it. */
export const passageText = ({ sentences, asides = [] }: Passage): string =>
  [...sentences, ...asides.map(asideText)].join(' ');
