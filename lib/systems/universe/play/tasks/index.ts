import type { Field } from '@/lib/engine/play/fields';
import type { Move, PartyMemberRef } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import type { ItemRoll } from '@/lib/engine/sheet';
import { byName } from '@/lib/kit';
import { memo } from '@/lib/memo';
import type { Tables, UniversePack } from '../../pack/schema';
import { PERCEPTION_SKILL } from '../../traits';
import { whyHelpless, type UniverseActor } from '../body';
import { isFamiliar, levelOf, skillsOf, type Skill } from '../experience';
import { medicine } from './medicine';
import { military } from './military';
import { people } from './people';
import { GIVEN_BASE, percentile, upTo } from './percentile';
import { perception } from './perception';
import { psionic } from './psionic';
import { sciences } from './science';
import type { Setting, Task } from './task';
import { vehicleTasks } from './vehicles';
import { work } from './work';

const BOOK = new Map(
  Object.entries({ ...military, ...psionic, ...sciences, ...medicine, ...people, ...work }),
);

/** For a skill that a GM has added. It adds the characteristic that limits it. */
const houseTask = ({ limit }: Skill): Task[] =>
  percentile({ by: limit, digits: upTo(1), ...GIVEN_BASE }, ['task', 'a task (house rule)', 0]);

function tasksFor(tables: Tables, skill: Skill): Task[] {
  if (skill === PERCEPTION_SKILL) return perception;
  const subskills = tables.subskills.rows.filter((row) => row.skill === skill.id);
  const tasks = [...(BOOK.get(skill.id) ?? []), ...(subskills.length > 0 ? vehicleTasks(subskills) : [])];
  return tasks.length > 0 ? tasks : houseTask(skill);
}

const tasksOf = memo(
  (tables: Tables) =>
    new Map(
      skillsOf(tables)
        .toSorted(byName)
        .map((skill) => [skill.id, { skill, tasks: tasksFor(tables, skill) }]),
    ),
);

/** What a tap on a skill rolls: its first task, unless one is named. It asks first wherever there is a choice. */
export function rollOf(tables: Tables, skillId: string, taskId?: string): ItemRoll | undefined {
  const { tasks = [] } = tasksOf(tables).get(skillId) ?? {};
  const task = tasks.find(({ id }) => !taskId || id === taskId);
  const ready = task?.ready && (tasks.length === 1 || taskId);
  return task && { move: 'task', choices: { task: `${skillId}/${task.id}` }, ...(!ready && { asks: true }) };
}

const GROUPS = ['Skilled', 'Familiar', 'House rule', 'Unskilled'];

function groupOf({ actor, skill }: Setting): number {
  if (skill === PERCEPTION_SKILL) return 2;
  if (levelOf(actor, skill) > 0) return 0;
  return isFamiliar(actor, skill) ? 1 : 3;
}

interface Use {
  id: string;
  title: string;
  task: Task;
  setting: Setting;
}

/** Each field once, asked for the tasks that need it. Those that many tasks share come last. */
function fieldsOf(uses: readonly Use[]): Field[] {
  const fields = new Map<string, { field: Field; among: string[]; fromEnd: number }>();
  for (const { id, task, setting } of uses) {
    task.fields(setting).forEach((field, place, all) => {
      const { among = [], fromEnd = 0 } = fields.get(field.id) ?? {};
      among.push(id);
      fields.set(field.id, { field, among, fromEnd: Math.max(fromEnd, all.length - place) });
    });
  }
  return [...fields.values()]
    .sort((a, b) => b.fromEnd - a.fromEnd)
    .map(({ field, among }) => ({ when: { field: 'task', among }, ...field }));
}

export function taskMove(actor: UniverseActor, others: readonly PartyMemberRef<UniversePack>[]): Move {
  const uses = [...tasksOf(actor.tables).values()]
    .filter(({ skill }) => !skill.off || levelOf(actor, skill) > 0)
    .map(({ skill, tasks }) => ({ tasks, setting: { actor, others, skill } }))
    .sort((a, b) => groupOf(a.setting) - groupOf(b.setting))
    .flatMap(({ tasks, setting }) =>
      tasks.map((task): Use => {
        const { id, name } = setting.skill;
        const house = setting.skill === PERCEPTION_SKILL ? ' (house rule)' : '';
        return { id: `${id}/${task.id}`, title: `${name}: ${task.label}${house}`, task, setting };
      }),
    );
  const options = uses.map(({ id, title, task, setting }): Offer => ({
    id,
    label: title,
    group: GROUPS[groupOf(setting)],
    closed: task.closed?.(setting),
  }));
  return {
    id: 'task',
    title: 'Use a skill',
    help: 'Nobody tries the same task twice. Wounds count, and the dice may earn an Experience Point.',
    atHand: 'asks',
    closed: whyHelpless(actor),
    fields: [{ kind: 'one', id: 'task', label: 'Task', options }, ...fieldsOf(uses)],
    plan(choices) {
      const use = uses.find(({ id }) => id === choices.task);
      if (!use) throw new Error('A task is one of its options');
      return use.task.plan({ ...use.setting, title: use.title, choices });
    },
  };
}
