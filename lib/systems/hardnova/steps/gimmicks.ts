import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick, type Option } from '@/lib/engine/prompts/pick';
import { figure, inTurn, whyTooLow } from '@/lib/kit';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import type { Column, Row } from '../pack/schema';
import {
  ABILITY,
  abilityLimits,
  GIMMICKS,
  limitsRow,
  SKILL,
  whyNotGained,
  type HardNovaLife,
} from '../traits';
import { placePoints, pricedSkills } from './training';
import { having } from '../story';

type Species = Row<'species'>;
type Gimmick = Row<'gimmicks'>;

/** Ends the trading. The dot keeps it apart from any gimmick's id. */
const DONE = 'gimmicks.done';

/** The option of taking a detriment's worth in skill points. */
const SKILLS = 'skills';

/** Each ability moved by a gimmick's worth, up or down. An option's id is that of the value that it changes. */
function abilityOptions(life: HardNovaLife, species: Species, direction: 1 | -1): Option[] {
  const shift = direction * figure(life.tables, 'gimmick-ability-points');
  return abilityLimits(life.tables, species).map(({ id, name, min, max }) => {
    const score = ABILITY.of(life, id);
    const option: Option = { id: ABILITY.valueId(id), label: name, group: 'An ability' };
    if (score + shift < min) option.closed = `${name} cannot be below ${min}.`;
    else if (score + shift > max) option.closed = `${name} cannot be above ${max}.`;
    else option.detail = `${score} → ${score + shift}`;
    return option;
  });
}

function skillPayments(life: HardNovaLife): Option[] {
  const price = figure(life.tables, 'gimmick-skill-points');
  return life.tables.skills.rows.flatMap(({ id, name }) => {
    const level = SKILL.of(life, id);
    if (level === 0) return [];
    const closed = whyTooLow(name, price, level, (least) => `${least} levels to give up`);
    const detail = closed ? undefined : `${level} → ${level - price}`;
    return { id: SKILL.valueId(id), label: name, group: 'A skill', detail, closed };
  });
}

const anyOpen = (options: Option[]): boolean => options.some(({ closed }) => !closed);

/** Ruling 7: an ability point, or three levels of one skill. */
function* payFor(life: HardNovaLife, step: string, gimmick: Gimmick, species: Species): Steps {
  const choice = yield* pick({
    step: `${step}/cost`,
    title: `Pay for ${gimmick.name}`,
    help: 'Choose what you give up for it.',
    tables: [limitsRow(life.tables, species)],
    options: [...abilityOptions(life, species, -1), ...skillPayments(life)],
  });
  if (choice.startsWith('ability.')) life.add(choice, -figure(life.tables, 'gimmick-ability-points'));
  else SKILL.raise(life, choice.slice('skill.'.length), -figure(life.tables, 'gimmick-skill-points'));
}

/** Ruling 7: an ability point, or three skill points at step 7's prices. */
function* gainFrom(
  life: HardNovaLife,
  step: string,
  gimmick: Gimmick,
  species: Species,
  background: Column,
): Steps {
  const points = figure(life.tables, 'gimmick-skill-points');
  const inSkills = { id: SKILLS, label: counted(points, 'skill point'), group: 'Skills', weight: 5 };
  const choice = yield* pick({
    step: `${step}/gain`,
    title: `Make up for ${gimmick.name}`,
    help: 'Choose what you get for putting up with it.',
    tables: [limitsRow(life.tables, species)],
    options: [
      ...abilityOptions(life, species, 1),
      { ...inSkills, detail: 'At the prices of Focused Training' },
    ],
  });
  if (choice !== SKILLS) return life.add(choice, figure(life.tables, 'gimmick-ability-points'));
  yield* placePoints(life, {
    step: `${step}/skills`,
    title: `Skill points for ${gimmick.name}`,
    points,
    rows: pricedSkills(life, background),
  });
}

function gimmickOptions(life: HardNovaLife, canPay: boolean, detriments: number): Option[] {
  const most = life.house['max-detriments'];
  const whyClosed = ({ name, kind }: Gimmick): string | undefined => {
    if (kind === 'event-only') return `${name} comes only from a life event.`;
    if (kind !== 'detrimental')
      return canPay ? undefined : `You have no ability or skill to spare for ${name}.`;
    if (most === null || detriments < most) return undefined;
    return `The house rule Detriment limit allows ${counted(most, 'detrimental gimmick')}.`;
  };
  const groups: Record<Gimmick['kind'], string> = {
    beneficial: 'Beneficial: you pay',
    psionic: 'Psionic: you pay',
    detrimental: 'Detrimental: you gain',
    'event-only': 'From events only',
  };
  return life.tables.gimmicks.rows.map((row) => ({
    id: row.id,
    label: row.name,
    group: groups[row.kind],
    closed: whyNotGained(life, row) ?? whyClosed(row),
    weight: row.kind === 'detrimental' ? 2 : 1,
  }));
}

/** Step 8. */
export function* tradeGimmicks(life: HardNovaLife, species: Species, background: Column): Steps {
  const { tables } = life;
  life.begin(CHAPTERS.gimmicks);
  const required = rowById(tables['species-limits'], species.id).gimmicks;
  for (const id of required) if (!GIMMICKS.has(life, id)) life.append('gimmicks', id, 'species');
  if (required.length > 0)
    life.tell(`From birth, had ${allOf(required.map((id) => having(GIMMICKS.row(tables, id).name)))}.`);

  const ability = counted(figure(tables, 'gimmick-ability-points'), 'ability point');
  const skill = figure(tables, 'gimmick-skill-points');
  for (let n = 1, detriments = 0; ; n++) {
    const step = `gimmick/${n}`;
    const canPay = anyOpen(abilityOptions(life, species, -1)) || anyOpen(skillPayments(life));
    const done = {
      id: DONE,
      label: n === 1 ? 'No gimmicks' : 'No more gimmicks',
      weight: tables.gimmicks.rows.length,
    };
    const id = yield* pick({
      step,
      title: n === 1 ? 'Gimmicks' : 'Another gimmick',
      help: `A good one costs ${ability} or ${counted(skill, 'level')} of one skill. A bad one gives you ${ability} or ${counted(skill, 'skill point')}.`,
      tables: [tables.gimmicks, tables.figures, limitsRow(tables, species)],
      options: [done, ...gimmickOptions(life, canPay, detriments)],
    });
    if (id === DONE) return;

    const gimmick = GIMMICKS.row(tables, id);
    life.append('gimmicks', id);
    if (gimmick.kind === 'detrimental') {
      detriments++;
      life.tell(
        `${inTurn(detriments, 'Had to live with', 'Was held back by', 'Put up with')} ${having(gimmick.name)}.`,
      );
      yield* gainFrom(life, step, gimmick, species, background);
    } else {
      life.tell(
        `${inTurn(n - detriments, 'Could count on', 'Had the advantage of', 'Made good use of')} ${having(gimmick.name)}.`,
      );
      yield* payFor(life, step, gimmick, species);
    }
  }
}
