import type { Bonus } from '@/lib/kit';
import { percentile, saying, upTo, type Rule } from './percentile';
import { count, less, levelIn, part, score, THEIR_INTELLIGENCE } from './task';
import type { Attempt, Task, Tasks } from './task';
import { teaching } from './teaching';

const WEEKS = count('weeks', 'Weeks ahead', 500, 1);
const LAW_LEVEL = count('law-level', 'Law Level', 10);
const BRIBE = count('bribe', 'Bribe in Mils', 1_000_000);

/** Empathy counts twice for one who has either skill, and once for anyone else. */
function talk(suited: string, unsuited: string): Task[] {
  const situation = (attempt: Attempt): Bonus[] => {
    const { label, value } = score(attempt, 'em');
    const skilled = levelIn(attempt, 'diplomacy') + levelIn(attempt, 'streetwise') > 0;
    return [skilled ? { label: `Twice ${label}`, value: 2 * value } : { label, value }];
  };
  return percentile(
    { digits: upTo(2), situation },
    ['suited', suited, 40],
    ['unsuited', unsuited, 40, { adds: (_, level) => [level] }],
  );
}

const [HIGH, LOW] = ['talk to the establishment', 'talk to common folk'];

const law = (attempt: Attempt, sign: number): Bonus => part(attempt, LAW_LEVEL, (level) => sign * 10 * level);

const inCourt = (sign: number): Partial<Rule> => ({
  skilledOnly: true,
  asks: [LAW_LEVEL],
  situation: (attempt) => [law(attempt, sign)],
});

export const people: Tasks = {
  diplomacy: talk(HIGH, LOW),
  streetwise: talk(LOW, HIGH),
  disguise: percentile(
    { by: 'dx', digits: upTo(2), timed: true },
    ['anonymous', 'go unrecognised', 60],
    ['studied', 'pass as someone studied', 40],
    ['glimpsed', 'pass as someone glimpsed', 25],
  ),
  economics: percentile(
    {
      by: 'in',
      digits: upTo(2),
      timed: true,
      asks: [WEEKS],
      situation: (attempt) => [part(attempt, WEEKS, less)],
    },
    ['predict', 'predict a price', 35],
  ),
  'forgery-counterfeiting': percentile(
    { by: 'dx', digits: upTo(3), timed: true },
    ['commercial', 'a commercial document', 50],
    ['local', 'a local government document', 30],
    ['mils', 'a 100 Mil note', 25],
    ['federal', 'a federal document', 10],
    ['tran', 'a 1 Tran note', 0],
  ),
  gambling: percentile(
    {
      digits: upTo(1),
      adds: (attempt, level) => [score(attempt, 'in'), level],
      outcome: (_, margin) =>
        saying(margin !== 0 && `${margin > 0 ? 'Wins' : 'Loses'} the bet size × ${Math.abs(margin)}.`),
    },
    ['casino', 'at a casino', 35],
    ['informal', 'at an informal game', 40],
  ),
  law: percentile(
    { by: 'in', digits: upTo(2) },
    [
      'bribe',
      'bribe an official',
      20,
      {
        asks: [LAW_LEVEL, BRIBE],
        situation: (attempt) => [
          { ...part(attempt, BRIBE, (mils) => Math.floor(mils / 100)), label: 'Bribe' },
          law(attempt, -1),
        ],
      },
    ],
    [
      'convince',
      'talk an official round',
      10,
      {
        asks: [LAW_LEVEL, THEIR_INTELLIGENCE],
        situation: (attempt) => [part(attempt, THEIR_INTELLIGENCE, less), law(attempt, -1)],
      },
    ],
    ['innocent', 'defend the innocent', 35, inCourt(1)],
    ['guilty', 'defend the guilty', 35, inCourt(-1)],
  ),
  linguistics: percentile(
    {
      by: 'in',
      digits: upTo(1),
      helpsUnskilled: true,
      asks: [THEIR_INTELLIGENCE],
      situation: (attempt) => [part(attempt, THEIR_INTELLIGENCE)],
    },
    ['speak', 'try an unknown language', 0],
  ),
  recruiting: percentile(
    { by: 'em', digits: upTo(3), timed: true },
    ['city', 'hire in a port or city', 50],
    ['town', 'hire in a town', 35],
  ),
  teaching,
  trading: percentile({ by: 'em', digits: upTo(1) }, ['bargain', 'bargain', 20]),
};
