import { pick } from '@/lib/engine/prompts/pick';
import { pin } from '@/lib/engine/system';
import { Table } from '../../engine/support/table';
import { toy } from '../../engine/support/toy';

/** A character whose whole life is the given procedure, under the toy's rules unless others are given. */
export function living(procedure, system = {}, houseRules = {}) {
  function* begun(life) {
    life.begin(toy.chapters[0]);
    yield* procedure(life);
  }
  return new Table(pin({ ...toy, ...system, procedure: begun }, houseRules));
}

export const choose = (step, more = {}) =>
  pick({ step, title: step, options: ['yes', 'no'].map((id) => ({ id, label: id })), ...more });
