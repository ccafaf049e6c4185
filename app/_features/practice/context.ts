import type { SystemView } from '@/server/features/rules/systems';

export interface PracticeContext {
  system: SystemView;
  back: { href: string; label: string };
  /** The link to where a real character can be made. */
  onward: { href: string; label: string };
  /** For practice in a campaign: the hash of the campaign's current rules. */
  rulesHash?: string;
}
