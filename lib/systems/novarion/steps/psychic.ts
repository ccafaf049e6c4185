import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { PickPrompt } from '@/lib/engine/prompts/pick';
import { chooseRowIfAny, unmet } from '@/lib/kit';
import { oneOf } from '@/lib/words';
import type { CharacterClass, Technique } from '../pack/schema';
import { TECHNIQUES } from '../rules/record';
import { disciplinesOf, PSYCHIC, SKILL, skillLevel, type NovarionLife } from '../rules/traits';
import { gainSkill } from './skills';
import { craft } from '../story';

export function whyNotLearnt(life: NovarionLife, technique: Technique): string | undefined {
  const { id, name, off, needsSkill } = technique;
  if (TECHNIQUES.has(life, id)) return `You already know ${name}.`;
  if (off || !needsSkill) return barred(technique);
  const lacks = needsSkill.map((skill) => !SKILL.has(life, skill) && SKILL.row(life.tables, skill).name);
  return lacks.every(Boolean) ? `${name} needs the skill ${oneOf(unmet(lacks))}.` : undefined;
}

function* chooseTechnique(
  life: NovarionLife,
  techniques: readonly Technique[],
  spec: Pick<PickPrompt, 'step' | 'title' | 'help'>,
): Steps {
  const { tables } = life;
  const technique = yield* chooseRowIfAny({
    ...spec,
    tables: [tables.techniques],
    rows: techniques,
    closed: (row) => whyNotLearnt(life, row),
    group: ({ discipline }) => SKILL.row(tables, discipline).name,
    detail: ({ text }) => text,
  });
  if (!technique) return;
  life.append('techniques', technique.id);
  life.tell(`Learned the psychic technique called ${technique.name}.`);
}

/** The one technique of a wild talent or an innate ability. */
export function choosePower(life: NovarionLife, listed: readonly string[] | undefined, step: string): Steps {
  const techniques = life.tables.techniques.rows.filter(
    ({ id, standsAlone }) => listed?.includes(id) ?? standsAlone,
  );
  const help = 'One technique that came to you untaught. It brings no psychic skill.';
  return chooseTechnique(life, techniques, { step, title: 'Your power', help });
}

/** Step 7. A partial psychic who has begun a discipline is held to it. */
export function* chooseDisciplines(life: NovarionLife, { disciplines }: CharacterClass): Steps {
  const begun = disciplinesOf(life);
  const partial = disciplines === 1;
  const choice = partial && begun.length > 0 ? begun : PSYCHIC;
  const help = partial
    ? 'A partial psychic has one discipline for life. It comes with its core technique.'
    : 'Each discipline comes with its core technique. Naming one twice takes it to level 1, which adds another.';
  for (let n = 1; n <= disciplines; n++) {
    const title = partial ? 'Psychic discipline' : `Psychic discipline ${n} of ${disciplines}`;
    const id = yield* gainSkill(life, choice, { step: `discipline/${n}`, title }, help);
    if (!id) continue;
    life.tell(
      `${skillLevel(life, id) ? 'Went deeper into' : n > 1 ? 'Also studied' : 'Awoke to'} ${craft(SKILL.row(life.tables, id).name)}.`,
    );
  }
}

/** Level 0 of a discipline gives its core technique, and level 1 one more. */
export function* learnTechniques(life: NovarionLife): Steps {
  for (const discipline of disciplinesOf(life)) {
    const rows = life.tables.techniques.rows.filter((row) => row.discipline === discipline);
    life.cause = life.changes.find(({ id }) => id === `skill.${discipline}`)?.step;
    for (const row of rows)
      if (row.level === 0 && !whyNotLearnt(life, row)) life.append('techniques', row.id);
    if (!skillLevel(life, discipline)) continue;
    yield* chooseTechnique(
      life,
      rows.filter(({ level }) => level === 1),
      {
        step: `technique/${discipline}`,
        title: `${SKILL.row(life.tables, discipline).name} technique`,
        help: 'Level 1 in a discipline adds one technique to its core.',
      },
    );
  }
}
