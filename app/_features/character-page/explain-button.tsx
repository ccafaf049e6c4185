import type { ReactNode } from 'react';
import { TermsIn } from '../glossary';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import type { ExplanationProps } from './explanation';

const Explanation = deferred(() => import('./explanation').then((module) => module.Explanation));

/** A button over an item of the sheet, which opens its meaning and the rolls, choices and house rules that produced it. */
export function ExplainButton(props: ExplanationProps): ReactNode {
  const { label, value, note } = props.item;
  const trigger = (
    <button
      type="button"
      aria-label={`What lies behind ${label}`}
      className="absolute inset-0 rounded-[inherit] hover:bg-accent/8"
    />
  );
  return (
    <Modal
      trigger={trigger}
      title={value === undefined ? label : `${label}: ${value}`}
      description="What it means, and what led to it."
    >
      {() => (
        <>
          <TermsIn characterId={props.character.id} text={[label, value, note].join(' · ')} />
          <Explanation {...props} />
        </>
      )}
    </Modal>
  );
}
