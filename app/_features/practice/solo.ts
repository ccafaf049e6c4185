import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { SystemView } from '@/server/features/rules/systems';

/** Who a practice character's entries are `by`. */
export const VISITOR = 'visitor';

/** A stand-in campaign for the builder and the ledger: one player, no GM and no mulligans. */
export const soloCampaign = (system: SystemView): CampaignView => ({
  id: '',
  name: 'Practice',
  briefing: '',
  publicBriefing: false,
  system,
  houseRules: {},
  rulesHash: '',
  policy: {
    mode: 'trust',
    mulligans: 0,
    maxCharacters: null,
    maxAttempts: null,
    startingLevel: 1,
    typedDice: false,
    openSheets: false,
    openTable: false,
    holdChapters: false,
  },
  // An archived campaign hides the buttons that ask a GM for something.
  archived: true,
  me: { id: VISITOR, role: 'player', owns: false, attempts: 1, uncounted: 0, mulligans: 0 },
  members: [{ id: VISITOR, name: 'You', role: 'player', owns: false }],
  formerMembers: [],
});
