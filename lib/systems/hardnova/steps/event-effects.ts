import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { allOf, counted, oneOf } from '@/lib/words';
import type { Column, EventEffect, Row, Tables } from '../pack/schema';
import { gimmickName, skillLevel, skillName, skillNames, whyNotGained, type HardNovaLife } from '../traits';
import { backgroundSkills, placePoints, skillRow } from './training';

type LifeEvent = Row<'events'>['results'][number];

export function eventInWords(tables: Tables, effect: EventEffect): string {
  switch (effect.type) {
    case 'gimmick': {
      const names = oneOf(effect.gimmicks.map((id) => gimmickName(tables, id)));
      return `Gain ${names}${effect.mechanical ? ', as a mechanical enhancement' : ''}`;
    }
    case 'train':
      return `${counted(effect.points, 'level')} among ${allOf(effect.skills.map((id) => skillName(tables, id)))}`;
    case 'exchange':
      return `${counted(effect.points, 'level')} among the skills of another background`;
    case 'forget':
      return `Lose ${counted(effect.points, 'skill level')}`;
    case 'asset': {
      const { name, kind } = rowById(tables.assets, effect.asset);
      return `Gain a ${kind}: ${name}`;
    }
  }
}

/** Rulings 9 and 10: the player picks among those not held, and one that is held is not gained twice. */
function* gainGimmick(life: HardNovaLife, title: string, offered: string[], mechanical = false): Steps {
  let id = offered.find((candidate) => !whyNotGained(life, candidate));
  if (id === undefined) return life.tell('It brought nothing new.');
  if (offered.length > 1) {
    id = yield* pick({
      step: 'event/gimmick',
      title,
      help: 'Choose the mark that it left on you.',
      options: offered.map((each) => ({
        id: each,
        label: gimmickName(life.tables, each),
        closed: whyNotGained(life, each),
      })),
    });
  }
  life.append('gimmicks', id);
  if (mechanical) life.append('mechanical-gimmicks', id);
  life.tell(`Came away with the ${gimmickName(life.tables, id)} gimmick.`);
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
  life.tell(`It taught ${learned}.`);
}

/** Ruling 9: the player picks another background, and spends among its 1-point skills. */
function* exchange(life: HardNovaLife, title: string, points: number, own: Column): Steps {
  const { tables } = life;
  const backgrounds = tables['early-education'];
  if (backgrounds.rows.filter(({ off }) => !off).length < 2) return;
  const id = yield* pick({
    step: 'event/background',
    title: `${title}: host family`,
    help: `Choose another background. You get ${counted(points, 'level')} among its skills.`,
    options: backgrounds.rows.map((row) => ({
      id: row.id,
      label: row.name,
      detail: skillNames(tables, backgroundSkills(tables, row)),
      closed: row.id === own.id ? `${row.name} is your own background.` : barred(row),
    })),
  });
  yield* gainLevels(life, title, points, backgroundSkills(tables, rowById(backgrounds, id)));
}

/** Ruling 9: the player removes the levels. */
function* forget(life: HardNovaLife, title: string, points: number): Steps {
  const lost = yield* placePoints(life, {
    step: 'event/loss',
    title,
    help: `Take ${counted(points, 'level')} off your skills, wherever you choose.`,
    points,
    lowers: true,
    rows: life.tables.skills.rows
      .filter(({ id }) => skillLevel(life, id) > 0)
      .map(({ id }) => skillRow(life, id)),
  });
  life.tell(`It dulled ${lost}.`);
}

export function* applyEvent(life: HardNovaLife, { name, effect }: LifeEvent, background: Column): Steps {
  switch (effect.type) {
    case 'gimmick':
      return yield* gainGimmick(life, name, effect.gimmicks, effect.mechanical);
    case 'train':
      return yield* gainLevels(life, name, effect.points, effect.skills);
    case 'exchange':
      return yield* exchange(life, name, effect.points, background);
    case 'forget':
      return yield* forget(life, name, effect.points);
    case 'asset': {
      const asset = rowById(life.tables.assets, effect.asset);
      if (asset.off) return life.tell('It brought nothing new.');
      life.append(asset.kind === 'contact' ? 'contacts' : 'possessions', asset.id);
      return life.tell(`Gained a ${asset.kind}: ${asset.name}.`);
    }
  }
}
