import { numberIn } from '@/lib/engine/life';
import type { SheetItem } from '@/lib/engine/sheet';
import { namesOf } from '@/lib/kit';
import { counted } from '@/lib/words';
import { standInFor, sunbladePowers } from '../levels/stand-ins';
import { levelOf, MOST_BOOSTS, nextLevelXp } from '../levels/table';
import { BOOSTS, CREDIT, POOLS } from '../levels/traits';
import type { EffortCost, Technique } from '../pack/schema';
import { effortCostFor } from '../rules/effort-costs';
import { beastBonus, grantedPerks, type HeldFocus } from '../rules/perks';
import { IMMUNITIES, TECHNIQUES } from '../rules/record';
import { skillLevel, type Subject } from '../rules/traits';

/** "4 XP, 6 for level 3". */
export function xpInWords(subject: Subject): string {
  const [xp, next, level] = [numberIn(subject.values, 'xp'), nextLevelXp(subject), levelOf(subject) + 1];
  if (next === undefined || xp === 0) return `${xp} XP`;
  return `${xp} XP, ${xp < next ? next : 'enough'} for level ${level}`;
}

/** What a focus has grown to, where its words give the figure for level 1. */
export function grownInWords(subject: Subject, { key, focus }: HeldFocus): string | undefined {
  const level = levelOf(subject);
  const [now] = [
    ...grantedPerks(subject, 'armour-class', 'hit-points')
      .filter((granted) => granted.key === key)
      .map(({ perk }) =>
        'base' in perk ? `base armour class ${perk.base}` : counted(perk.amount, 'hit point'),
      ),
    ...(focus.id === 'henchkeeper' ? [counted(Math.ceil(level / 3), 'henchman', 'henchmen')] : []),
    ...(focus.id === 'apex-predator' ? [`+${beastBonus(subject)} against beasts`] : []),
  ];
  return level > 1 && now ? `At level ${level}: ${now}.` : undefined;
}

/** What a core technique does at each level of its discipline. */
const CORES = new Map(
  Object.entries({
    'psychic-succor': 'Only stabilises|Heals 1d6+1|Heals 2d6+2|Heals 2d6+6|Heals 3d6+8',
    'psychic-refinement':
      'Senses powers in use|Gives 1 more Effort|Tells who is a psychic|Gives 2 more Effort|Torching costs 10 hit points in place of its die',
    oracle: 'Sees a minute ahead|Sees a day ahead|Sees a week ahead|Sees 3 months ahead|Sees a year ahead',
    'telekinetic-manipulation': 'As strong as one hand|Lifts 200 kg|Lifts 400 kg|Lifts 800 kg|Lifts 1,000 kg',
    'telepathic-contact':
      'Reads no thoughts yet|Also understands any language|Also reads surface thoughts|Also draws one answer from memory|Also reads all memory of a topic',
    'personal-apportation':
      'Reaches 10 m|Reaches 100 m|Reaches 10 km|Reaches 1,000 km|Reaches a whole planet and its near orbit',
  }).map(([id, levels]) => [id, levels.split('|')]),
);

const COSTS: Record<EffortCost, string> = {
  active: 'Effort while active',
  scene: 'Effort for the scene',
  day: 'Effort for the day',
  none: 'No Effort',
};

/** Its summary, how far it has grown, and what it costs this character. */
export function techniqueInWords(subject: Subject, technique: Technique): string {
  const { id, text, discipline } = technique;
  const cost = effortCostFor(subject, technique);
  const more = [
    CORES.get(id)?.[skillLevel(subject, discipline) ?? 0],
    id === 'impervious-pavis-of-will' && `Against ${namesOf(IMMUNITIES.of(subject))}`,
    cost && COSTS[cost],
  ];
  return [text, ...more.flatMap((words) => (words ? `${words}.` : []))].join(' ');
}

export const techniqueItems = (subject: Subject): SheetItem[] =>
  TECHNIQUES.lines(subject, (technique) => ({ note: techniqueInWords(subject, technique) }));

/** Unspent points, and what is known only as a stand-in. */
export function advancementItems(subject: Subject): SheetItem[] {
  const standIn = levelOf(subject) > 1 ? standInFor(subject) : undefined;
  const powers = sunbladePowers(subject);
  return [
    ...POOLS.flatMap((pool) => pool.lines(subject, (_, points) => ({ value: `${points} saved` }))),
    ...CREDIT.lines(subject, ({ name }, points = 0) => ({
      label: `Towards ${name}`,
      value: counted(points, 'point'),
    })),
    ...BOOSTS.lines(subject, (_, boosts) => ({ value: `${boosts} of ${MOST_BOOSTS}` })),
    ...(powers > 0
      ? [{ id: 'level', label: 'Sunblade powers', value: `${powers}, agreed with the GM` }]
      : []),
    ...(standIn ? [{ id: 'level', label: standIn.title, value: 'Stand-in' }] : []),
  ];
}
