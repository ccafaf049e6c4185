import type { ReactNode } from 'react';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import type { ExplanationProps } from './explanation';

const Explanation = deferred(() => import('./explanation').then((module) => module.Explanation));

/** A button over an item of the sheet, which opens the rolls, choices and house rules that produced it. */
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
      description="The rolls and choices that led to it, in order."
    >
      {() => <Explanation {...props} />}
    </Modal>
  );
}
