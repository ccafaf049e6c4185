import { oddsIn, shareOf } from '@/lib/dice/odds';
import { waysOf } from '@/lib/dice/ways';
import { isDiceEntry } from '@/lib/ledger/entries';
import { covers, modifierOf, totalOf, type Roll, type RollRow, type Tone } from './prompts/roll';
import type { Moment } from './replay';

/** The share of totals, at each end of a graded roll, that are out of the ordinary. */
const RARE = 0.1;

/** A rare total is still plain if it gives what most totals give. */
function gradeOf(roll: Roll, total: number, result: RollRow | undefined): Tone {
  const [ways, shift] = [waysOf(roll), modifierOf(roll)];
  const share = ({ from = -Infinity, to = Infinity }: Partial<RollRow>): number =>
    shareOf(oddsIn(ways, from - shift, to - shift));
  const alike = roll.rows.filter(({ label }) => label === result?.label);
  if (alike.reduce((sum, row) => sum + share(row), 0) >= 0.5) return 'plain';
  return share({ from: total }) <= RARE ? 'triumph' : share({ to: total }) <= RARE ? 'disaster' : 'plain';
}

/** Only dice bring triumph or disaster: a choice is always plain. */
export function toneOf({ entry, prompt }: Pick<Moment, 'entry' | 'prompt'>): Tone {
  if (prompt.kind !== 'roll' || !isDiceEntry(entry)) return 'plain';
  const total = totalOf(prompt, entry.faces);
  const row = prompt.rows.find((each) => covers(each, total));
  return row?.tone ?? (prompt.graded ? gradeOf(prompt, total, row) : 'plain');
}

/** The tone of a moment's story. In a batch that may be about all of the rolls, so one high or low total does not set it. */
export function storyToneOf({ entry, prompt, story }: Pick<Moment, 'entry' | 'prompt' | 'story'>): Tone {
  const shared = prompt.kind === 'roll' && prompt.name && story.length > 0;
  return toneOf({ entry, prompt: shared ? { ...prompt, graded: false } : prompt });
}
