import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import { write } from '@/lib/engine/prompts/write';
import { choose, chooseRow } from '@/lib/kit';
import { withArticle } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { OWN_CALLINGS } from '../house-rules';
import { plainText } from '../notation';
import type { Row } from '../pack/schema';
import { traitDice, traitName, type MicronautsLife } from '../persona';
import { listOf, OWN, ownStep, ownTextIds, ROLES, type RoleId } from '../roles';
import { part } from '../story';

/** Ruling 4. */
const ownOption = ({ house }: MicronautsLife, title: string): Option => ({
  id: OWN,
  label: 'Write your own',
  detail: 'Name it and say when it applies. The GM sees it flagged.',
  closed: house['own-callings']
    ? undefined
    : `Writing your own ${title} needs the house rule ${OWN_CALLINGS}, which is off for this character.`,
  needsWords: true,
  weight: 0.25,
});

function* writeOwn(life: MicronautsLife, role: RoleId, title: string): Steps {
  const ids = ownTextIds(role);
  yield* write({
    step: ownStep(role),
    title: `Your own ${title}`,
    help: 'Keep it about as narrow as those on the list.',
    fields: [
      { id: ids.name, label: `Name of your ${title}`, size: 'line', required: true, binding: true },
      { id: ids.applies, label: 'When it applies', size: 'paragraph', required: true, binding: true },
    ],
  });
  life.tell(
    role === 'calling' ? 'Follows a calling that few have heard of.' : 'Has a fate like nobody else’s.',
  );
}

/** Ruling 3. Returns the name that the persona goes by. */
function* chooseLabel(life: MicronautsLife, role: RoleId, row: Row<'callings'>): Steps<string> {
  if (row.labels.length === 0) return row.name;
  const label = yield* chooseRow({
    step: `${role}/label`,
    title: `Name of your ${traitName(life.tables, role)}`,
    help: row.labels.some(({ note, move }) => note ?? move) ? undefined : 'The rules are the same for each.',
    tables: [listOf(life.tables, role)],
    rows: row.labels,
    detail: ({ note }) => note,
  });
  life.set(`${role}-label`, label.id);
  return label.name;
}

function* chooseRole(life: MicronautsLife, role: RoleId): Steps {
  const list = listOf(life.tables, role);
  const title = traitName(life.tables, role);
  const id = yield* choose({
    step: role,
    title,
    help: `Whenever your ${title} applies, you add its ${plainText(traitDice(life, role))} to a pool.`,
    tables: [list],
    options: [
      ...list.rows.map((row) => ({ id: row.id, label: row.name, detail: row.applies, closed: barred(row) })),
      ownOption(life, title),
    ],
  });
  life.set(role, id);
  if (id === OWN) return yield* writeOwn(life, role, title);
  const name = yield* chooseLabel(life, role, rowById(list, id));
  life.tell(
    role === 'calling'
      ? `Follows the calling of ${withArticle(part(name))}.`
      : `Is fated to play the ${part(name)}.`,
  );
}

/** Rule 3.12, with the Callings that follow it and the Fates of rule 3.15. */
export function* chooseCallingAndFate(life: MicronautsLife): Steps {
  life.begin(CHAPTERS.roles);
  for (const role of ROLES) yield* chooseRole(life, role);
}
