import clsx from 'clsx';
import { Check, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import type { LedgerCheck } from './use-ledger-check';

const LedgerHead = deferred(() => import('./ledger-head').then((module) => module.LedgerHead));

/** The "verified" mark. The hashes are shown only when it is opened. */
export function VerifiedMark({
  character,
  check,
}: {
  character: CharacterView;
  check: LedgerCheck;
}): ReactNode {
  const rolls = counted(character.ledger.filter(({ kind }) => kind === 'roll').length, 'roll');
  const mark = (
    <button
      type="button"
      className={clsx(
        'inline-flex min-h-7 items-center gap-1 underline-offset-2 hover:underline',
        check.fault && 'font-medium text-bad',
      )}
    >
      {check.fault ? <ShieldAlert className="size-4" /> : <Check className="size-4 text-good" />}
      {check.fault ? 'Check failed' : 'Verified'}
    </button>
  );
  return (
    <Modal
      trigger={mark}
      title={check.fault ? 'The check failed' : `${rolls}, checked by this browser`}
      description="Before each roll the server commits to a secret key, and the player’s browser adds a random number of its own. The faces follow from the two, so neither side can choose them. This browser works each roll out again as it arrives."
    >
      {() => <LedgerHead character={character} />}
    </Modal>
  );
}

export function Alarm({
  check: { fault, warning, dismissWarning },
  about,
}: {
  check: LedgerCheck;
  about: string;
}): ReactNode {
  return (
    <>
      {fault && (
        <Notice tone="bad" urgent title={`The ledger of ${about} fails its check`}>
          Entry {fault.seq}: {fault.problem} Do not trust these dice until the host can explain it.
        </Notice>
      )}
      {warning && (
        <Notice tone="warn" urgent title={`Something is odd about the dice of ${about}`}>
          <p>{warning}</p>
          <Button small onClick={dismissWarning}>
            Dismiss this warning
          </Button>
        </Notice>
      )}
    </>
  );
}
