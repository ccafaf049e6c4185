import type { SystemView } from '@/server/features/rules/systems';

export interface PracticeContext {
  system: SystemView;
  back: { href: string; label: string };
  /** Where a character that counts is made. */
  onward: { href: string; label: string };
  /** The rules that a character started now would have, where those are a campaign's. */
  rulesHash?: string;
}
