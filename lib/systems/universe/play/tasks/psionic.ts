import { counted } from '@/lib/words';
import { percentile, saying, tens, upTo, type Rule } from './percentile';
import { count, less, part, score, squared, THEIR_INTELLIGENCE, type Tasks } from './task';

const THEIR_MIND = count('their-mental-power', 'Their Mental power', 20, 1);
const THEIR_LEVEL = count('their-level', 'Their level', 20);
const STARPORT = count('starport', 'Starport class', 4);
const LIGHT_YEARS = count('light-years', 'Light years', 1000);
const WORLD_SIZE = count('world-size', 'World size', 9);

const PSIONIC: Rule = { by: 'mp', digits: [0], restricted: true };

const backlash = (margin: number): string | false =>
  margin < 0 && `Read ${-margin} on the Psionic Backlash Table.`;

export const psionic: Tasks = {
  'life-sense': percentile(
    { ...PSIONIC, asks: [THEIR_INTELLIGENCE], situation: (attempt) => [part(attempt, THEIR_INTELLIGENCE)] },
    ['sense', 'sense a creature’s mind', 20],
  ),
  'mind-control': percentile(
    {
      ...PSIONIC,
      digits: upTo(1),
      asks: [THEIR_MIND],
      situation: (attempt) => [part(attempt, THEIR_MIND, (power) => -(power ** 2))],
      outcome: (_, margin) =>
        saying(margin > 0 && `Their Mental power drops by ${tens(margin)} for now.`, backlash(margin)),
    },
    ['control', 'control a mind', 10],
  ),
  navigation: percentile(
    {
      ...PSIONIC,
      digits: upTo(3),
      asks: [STARPORT, LIGHT_YEARS],
      situation: (attempt) => [
        part(attempt, STARPORT, (rank) => 10 * rank),
        part(attempt, LIGHT_YEARS, less),
      ],
      adds: (attempt, level) => [squared(score(attempt, 'mp')), squared(level)],
      outcome: () => saying('The GM reads the margin on the Hyperjump Table.'),
    },
    ['jump', 'hyperjump', 0],
  ),
  // Ruling: the transcription's digit 8 and step of 18 are misreadings of 0 and 10, as its own example shows.
  'psionic-boost': percentile(
    {
      ...PSIONIC,
      outcome: (_, margin) =>
        saying(
          `The boosted skill ${margin < 0 ? 'loses' : 'gains'} ${counted(tens(Math.abs(margin)), 'level')} for one use.`,
        ),
    },
    ['boost', 'boost a skill', 25],
  ),
  'psionic-communication': percentile(
    {
      ...PSIONIC,
      asks: [THEIR_MIND, THEIR_LEVEL],
      situation: (attempt) => [part(attempt, THEIR_MIND), part(attempt, THEIR_LEVEL, (level) => level ** 2)],
    },
    ['send', 'send a thought', 10],
  ),
  psychokinesis: percentile(
    {
      ...PSIONIC,
      asks: [WORLD_SIZE],
      situation: (attempt) => [part(attempt, WORLD_SIZE, less)],
      outcome: (_, margin) => saying(margin > 0 && `Lifts up to ${margin} kg.`, backlash(margin)),
    },
    ['lift', 'lift an object', 10],
  ),
};
