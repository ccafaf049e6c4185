export const MODES = ['afterwards', 'each-roll', 'trust'] as const;

/** How a campaign is reviewed. Unlike its rules, this is not pinned: a change applies to every character at once. */
export interface Policy {
  mode: (typeof MODES)[number];
  mulligans: number;
  maxCharacters: number | null;
  maxAttempts: number | null;
  typedDice: boolean;
  openSheets: boolean;
}

export function policyOf(campaign: Omit<Policy, 'mode'> & { mode: string }): Policy {
  const { mulligans, maxCharacters, maxAttempts, typedDice, openSheets } = campaign;
  const mode = MODES.find((known) => known === campaign.mode) ?? 'afterwards';
  return { mode, mulligans, maxCharacters, maxAttempts, typedDice, openSheets };
}
