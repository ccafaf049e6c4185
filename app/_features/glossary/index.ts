import { deferred } from '../ui/deferred';

// Loaded on demand, since a page can be drawn and used before its words are explained.

export const CharacterGlossary = deferred(() =>
  import('./fetched').then((module) => module.CharacterGlossary),
);
export const CampaignGlossary = deferred(() => import('./fetched').then((module) => module.CampaignGlossary));
export const TermsIn = deferred(() => import('./fetched').then((module) => module.TermsIn));
