import { percentile, upTo, type Rule } from './percentile';
import { levelIn, type Tasks } from './task';

export const science = (highestDigit: number, more?: Partial<Rule>): Rule => ({
  by: 'in',
  digits: upTo(highestDigit),
  restricted: true,
  scientific: true,
  timed: true,
  ...more,
});

const nearMiss = (slower: number): Partial<Rule> => ({ grace: { by: 10, slower } });

const AT_ONCE = { timed: false };

export const sciences: Tasks = {
  astronomy: percentile(
    science(3, nearMiss(20)),
    ['unexplored', 'find an unexplored planet', 90],
    ['uncharted', 'find an uncharted planet', 70],
    ['minor-error', 'position after a minor error', 60],
    ['major-error', 'position after a major error', 40],
    ['random-jump', 'position after a random jump', 20],
  ),
  biology: percentile(
    science(1),
    ['sight', 'size up at sight', 10, AT_ONCE],
    ['scan', 'scan a creature', 20, AT_ONCE],
    ['examine', 'examine a creature', 30, nearMiss(20)],
  ),
  chemistry: percentile(
    science(1),
    ['analysis', 'analysis', 70, nearMiss(10)],
    ['traces', 'analysis with traces', 25, nearMiss(10)],
    ['simple', 'simple synthesis', 20],
    ['complex', 'complex synthesis', -5],
  ),
  geology: percentile(
    science(1, nearMiss(10)),
    ['analysis', 'analysis', 70],
    ['traces', 'analysis with traces', 30],
    ['resources', 'scan for resources', 60],
    ['wide-tunnels', 'scan for wide tunnels', 50],
    ['tunnels', 'scan for all tunnels', 20],
    ['volcanism', 'scan for volcanism', 60],
  ),
  physics: percentile(
    science(2),
    ['energy', 'read an energy', 80, AT_ONCE],
    ['power', 'tell what powers a device', 70, AT_ONCE],
    ['cause', 'find a cause', 50],
    ['predict', 'predict an effect', 40],
    [
      'tap',
      'tap a source',
      20,
      { level: (attempt) => Math.min(levelIn(attempt, 'physics'), levelIn(attempt, 'energy-tech')) },
    ],
  ),
  planetology: percentile(
    science(3, { grace: { by: Infinity, slower: 10 } }),
    ['water', 'water', 85],
    ['temperature', 'temperatures', 75],
    ['air', 'atmosphere', 65],
    ['resources', 'resources', 50],
    ['contours', 'contours', 40],
    ['terrain', 'terrain', 20],
    ['environ-resources', 'resources by environ', 10],
    ['detail', 'full detail', -5],
  ),
  programming: percentile(
    science(2, AT_ONCE),
    ['open', 'call up open data', 90],
    ['restricted', 'call up restricted data', 30],
    ['robot', 'seize a robot', 30, { harder: 2, timed: true }],
    ['secret', 'call up top secrets', 10],
    ['alter', 'alter protected data', 10],
  ),
};
