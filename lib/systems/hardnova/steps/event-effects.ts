import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { Tone } from '@/lib/engine/prompts/roll';
import { Effects, inPlay, nth, pickRow, type Named } from '@/lib/kit';
import { allOf, counted, oneOf } from '@/lib/words';
import type { EventEffect, Tables } from '../pack/schema';
import { BACKGROUND, GIMMICKS, SKILL, skillNames, whyNotGained, type HardNovaLife } from '../traits';
import { backgroundSkills, placePoints, skillRow } from './training';
import { having } from '../story';

/** Rulings 9 and 10: the player picks among those not held, and one that is held is not gained twice. */
function* gainGimmick(life: HardNovaLife, title: string, offered: string[], mechanical = false): Steps {
  const rows = offered.map((id) => GIMMICKS.row(life.tables, id));
  const closed = (row: Named): string | undefined => whyNotGained(life, row);
  if (rows.every(closed)) return life.tell('It changed very little.');
  const help = 'Choose the mark that it left on you.';
  const { id, name } =
    rows.length > 1 ? yield* pickRow({ step: 'event/gimmick', title, help, rows, closed }) : nth(rows, 1);
  life.append('gimmicks', id);
  if (mechanical) life.append('mechanical-gimmicks', id);
  life.tell(`Came out of it with ${having(name)}${mechanical ? ', thanks to the surgeons' : ''}.`);
}

/** Ruling 9: event points buy one level each. */
function* gainLevels(life: HardNovaLife, title: string, points: number, skills: Iterable<string>): Steps {
  const learned = yield* placePoints(life, {
    step: 'event/skills',
    title,
    help: 'Each point buys one level.',
    points,
    rows: [...new Set(skills)].map((id) => skillRow(life, id)),
  });
  life.tell(`It was an education in ${learned}.`);
}

/** Ruling 9: the player picks another background, and spends among its 1-point skills. */
function* exchange(life: HardNovaLife, title: string, points: number): Steps {
  const { tables } = life;
  const { rows } = tables['early-education'];
  if (inPlay(rows).length < 2) return;
  const host = yield* pickRow({
    step: 'event/background',
    title: `${title}: host family`,
    help: `Choose another background. You get ${counted(points, 'level')} among its skills.`,
    rows,
    closed: (row) => (row === BACKGROUND.of(life) ? `${row.name} is your own background.` : undefined),
    detail: (row) => skillNames(tables, backgroundSkills(tables, row)),
  });
  yield* gainLevels(life, title, points, backgroundSkills(tables, host));
}

/** Ruling 9: the player removes the levels. */
function* forget(life: HardNovaLife, title: string, points: number): Steps {
  const lost = yield* placePoints(life, {
    step: 'event/loss',
    title,
    help: `Take ${counted(points, 'level')} off your skills, wherever you choose.`,
    points,
    lowers: true,
    rows: life.tables.skills.rows.filter(({ id }) => SKILL.has(life, id)).map(({ id }) => skillRow(life, id)),
  });
  life.tell(`Came back having lost the knack of ${lost}.`);
}

/** The book counts these as beneficial, but its events also give them for a disgrace or an assault. */
const MIXED = ['fame', 'autoinjector'];

function gimmickTone({ gimmicks, mechanical }: EventEffect & { type: 'gimmick' }, tables: Tables): Tone {
  if (gimmicks.every((id) => GIMMICKS.harms(tables, id))) return 'disaster';
  return mechanical || gimmicks.some((id) => MIXED.includes(id)) ? 'plain' : 'triumph';
}

export const EVENT_EFFECTS = new Effects<HardNovaLife, EventEffect>({
  gimmick: {
    inWords: ({ gimmicks, mechanical }, tables) =>
      `Gain ${oneOf(gimmicks.map((id) => GIMMICKS.row(tables, id).name))}${mechanical ? ', as a mechanical enhancement' : ''}`,
    tone: gimmickTone,
    apply: (life, { gimmicks, mechanical }, { title }) => gainGimmick(life, title, gimmicks, mechanical),
  },
  train: {
    inWords: ({ points, skills }, tables) =>
      `${counted(points, 'level')} among ${allOf(skills.map((id) => SKILL.row(tables, id).name))}`,
    apply: (life, { points, skills }, { title }) => gainLevels(life, title, points, skills),
  },
  exchange: {
    inWords: ({ points }) => `${counted(points, 'level')} among the skills of another background`,
    apply: (life, { points }, { title }) => exchange(life, title, points),
  },
  forget: {
    inWords: ({ points }) => `Lose ${counted(points, 'skill level')}`,
    tone: () => 'disaster',
    apply: (life, { points }, { title }) => forget(life, title, points),
  },
  asset: {
    inWords({ asset }, tables) {
      const { name, kind } = rowById(tables.assets, asset);
      return `Gain a ${kind}: ${name}`;
    },
    tone: () => 'triumph',
    apply(life, { asset }) {
      const { name, kind, off } = rowById(life.tables.assets, asset);
      if (off) return life.tell('It changed very little.');
      life.append(kind === 'contact' ? 'contacts' : 'possessions', asset);
      life.tell(`Came out of it with ${having(name)}.`);
    },
  },
});
