import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import { choose } from '@/lib/kit';
import { goodsById } from '../rules/catalogue';
import { frameOf } from '../rules/derived';
import { CASH } from '../rules/holdings';
import { isArmour, stacksOf, type Stack } from '../rules/loadout';
import type { NovarionLife } from '../rules/traits';
import { credits } from '../rules/words';

/** No ware's id has a full stop. */
const DONE = 'built-in.done';

function fitting(life: NovarionLife, { goods: { id, name, load, cost = 0 } }: Stack, room: number): Option {
  const purse = CASH.of(life);
  const option = { id, label: name, detail: `${credits(cost)}, load ${load}` };
  if (load > room)
    return { ...option, closed: `${name} has a load of ${load}, and your frame has room for ${room}.` };
  if (cost > purse)
    return { ...option, closed: `That costs ${credits(cost)}, and you have ${credits(purse)}.` };
  return option;
}

/** A VI may carry gear in its frame, up to half its Constitution score, by paying the price a second time. */
export function* buildIn(life: NovarionLife): Steps {
  let room = frameOf(life);
  for (let n = 1; ; n++) {
    const loose = stacksOf(life).filter(
      ({ goods, count }) =>
        goods.load > 0 && !isArmour(goods) && count > numberIn(life.values, `built-in.${goods.id}`),
    );
    const id = yield* choose({
      step: `built-in/${n}`,
      title: 'Build gear in?',
      help: `Pay for a thing a second time, and it becomes part of you and weighs nothing. You have room for a load of ${room}.`,
      suggested: DONE,
      options: [
        { id: DONE, label: 'Nothing more', weight: 3 },
        ...loose.map((stack) => fitting(life, stack, room)),
      ],
    });
    if (id === DONE) return;
    const { load, cost = 0 } = goodsById(life.tables, id);
    life.add(`built-in.${id}`, 1);
    life.add('credits-left', -cost);
    room -= load;
  }
}
