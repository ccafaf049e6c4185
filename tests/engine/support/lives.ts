import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { Table } from './table';
import { TOY } from './toy';

export const HARDNOVA = pin(hardnova);
export const ABILITIES = { fitness: 3, awareness: 2, creativity: 2, reasoning: 3, influence: 2 };
export const TRAINING = { athletics: 5, brawling: 5, melee: 5, gunnery: 5, 'zero-g': 5 };

/** Makes a life once, and gives each caller a table of its own. */
function once(live) {
  let table;
  return () => (table ??= live()).fork();
}

/** Entries 1 home, 2 to 4 stats of 4, 1 and 1. Next: job. */
export const toyYouth = once(() => new Table(TOY).answer('home', 'moon').roll(4, 1, 1));

/** Then 5 job, 6 trial (passed), 7 prize, 8 medal, 9 points, 10 fate, 11 farewell. */
export const toyLife = (job = 'scout') =>
  toyYouth()
    .answer('job', job)
    .roll(5)
    .answer('prize', 'medal')
    .roll(3)
    .answer('points', { wit: 3 })
    .roll(2)
    .answer('farewell', 'go');

/** Next: early-education/count. */
export const novaChild = () =>
  new Table(HARDNOVA)
    .answer('species', 'human')
    .answer('abilities', ABILITIES)
    .answer('background', 'military');

/** Firearms as a child, Survival and Composure at school, Tracking and Computers in two jobs. Next: training. */
export const novaYouth = once(() =>
  novaChild()
    .roll(2)
    .roll(3)
    .answer('higher-education/column', 'soldier')
    .roll(2)
    .roll(5, 6)
    .roll(2)
    .answer('employment/1/sector', 'military')
    .roll(3)
    .answer('employment/2/sector', 'private')
    .roll(5),
);

export const novaLife = () =>
  novaYouth().answer('training', TRAINING).answer('gimmick/1', 'gimmicks.done').answer('event', 'skip');
