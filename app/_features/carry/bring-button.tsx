import { Import } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { Loading } from '../ui/states';

const BringForm = deferred(() => import('./bring-form').then((module) => module.BringForm), <Loading />);

export function BringButton({ campaign }: { campaign: CampaignView }): ReactNode {
  const trigger = (
    <Button small look="quiet">
      <Import /> Bring a character in
    </Button>
  );
  return (
    <Modal
      trigger={trigger}
      title="Bring a character in"
      description="A copy comes here with its story, portrait, condition and your notes, and waits for a GM to accept it. The original stays as it is."
    >
      {() => <BringForm campaign={campaign} />}
    </Modal>
  );
}
