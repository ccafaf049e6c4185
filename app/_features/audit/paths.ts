import type { RollPlace } from '@/server/features/audit/rolls';

/** "?player=…", leaving out what is empty. */
export function queryOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

export const auditPath = (campaignId: string): string => `/campaigns/${campaignId}/audit`;

export const rollPath = (
  campaignId: string,
  { ledgerId, seq }: Pick<RollPlace, 'ledgerId' | 'seq'>,
): string => `${auditPath(campaignId)}/${ledgerId}/${seq}`;
