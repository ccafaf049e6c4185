import type { ReactNode } from 'react';
import { TermsIn } from '../glossary';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import type { ExplanationProps } from './explanation';

const Explanation = deferred(() => import('./explanation').then((module) => module.Explanation));

export function Behind(props: ExplanationProps): ReactNode {
  const { label, value, note } = props.item;
  return (
    <>
      <TermsIn characterId={props.character.id} text={[label, value, note].join(' · ')} />
      <Explanation {...props} />
    </>
  );
}

/** A button over an item of the sheet, which opens its meaning and the rolls, choices and house rules that produced it. */
export function ExplainButton(props: ExplanationProps): ReactNode {
  const { label, value } = props.item;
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
      {() => <Behind {...props} />}
    </Modal>
  );
}
