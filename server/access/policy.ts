export const MODES = ['afterwards', 'each-roll', 'trust'] as const;

/** How a campaign is reviewed. Unlike its rules, this is not pinned: a change applies to every character at once. */
export interface Policy {
  mode: (typeof MODES)[number];
  mulligans: number;
  maxCharacters: number | null;
  maxAttempts: number | null;
  /** It reaches only characters that are begun after it is set, whose ledgers record it as an award. */
  startingLevel: number;
  typedDice: boolean;
  openSheets: boolean;
  /** Whether members see each other's moments as they land. It opens no sheet, and `openSheets` does not open it. */
  openTable: boolean;
  holdChapters: boolean;
}

export function policyOf(campaign: Omit<Policy, 'mode'> & { mode: string }): Policy {
  const { mulligans, maxCharacters, maxAttempts, typedDice, openSheets, openTable, holdChapters } = campaign;
  const { startingLevel } = campaign;
  const mode = MODES.find((known) => known === campaign.mode) ?? 'afterwards';
  return {
    mode,
    mulligans,
    maxCharacters,
    maxAttempts,
    startingLevel,
    typedDice,
    openSheets,
    openTable,
    holdChapters,
  };
}
