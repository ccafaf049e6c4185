import type { ReactNode } from 'react';
import { currentUser } from '@/server/auth/session';
import { Welcome } from './_account/welcome';
import { CampaignList } from './_campaign/campaign-list';

export default async function Home(): Promise<ReactNode> {
  return (await currentUser()) ? <CampaignList /> : <Welcome />;
}
