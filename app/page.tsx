import type { ReactNode } from 'react';
import { currentUser } from '@/server/auth/session';
import { Welcome } from './_features/home/welcome';
import { CampaignList } from './_features/home/campaign-list';
import { SystemCards } from './_features/practice/system-cards';

export default async function Home(): Promise<ReactNode> {
  if (!(await currentUser())) return <Welcome />;
  return (
    <>
      <CampaignList />
      <div className="mt-12">
        <SystemCards title="Practice">
          A character that stays in this browser, under any house rules.
        </SystemCards>
      </div>
    </>
  );
}
