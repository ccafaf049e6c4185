import { z } from 'zod';
import { shift } from '@/lib/packs/fields';
import { idIn } from '@/lib/packs/schema';
import { choiceOf } from '@/lib/packs/hints';

export const characteristicIds = choiceOf({
  st: 'Strength',
  en: 'Endurance',
  dx: 'Dexterity',
  ay: 'Agility',
  in: 'Intelligence',
  mp: 'Mental power',
  ld: 'Leadership',
  em: 'Empathy',
  ag: 'Aggression',
});

/** In the order that they are rolled. */
export const potentialIds = z.enum(['physique', 'coordination', 'intellect', 'social']);

export const halves = z.number().min(0).max(100).multipleOf(0.5);
export const phrase = z.string().min(1).max(200);
export const skill = idIn('skills');
export const gravity = idIn('gravities');

export const gravityLevel = z
  .strictObject({ gravity, level: shift })
  .meta({ phrases: ['{gravity} {level}'] });

const total = z.int().min(-1000).max(1000).optional();

/** The totals that give a row. An end that is left out is open. */
export const span = { from: total, to: total };

type Scores = z.ZodType<Partial<Record<z.infer<typeof characteristicIds>, number>>>;

export const byCharacteristic = (value: z.ZodInt): Scores =>
  z.strictObject(
    Object.fromEntries(
      characteristicIds.options.map((id) => [id, value.optional().meta({ title: id.toUpperCase() })]),
    ),
  );
