export const PAPERS = ['a4', 'letter'] as const;

export type Paper = (typeof PAPERS)[number];
