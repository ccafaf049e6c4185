import type { Fact } from '@/lib/engine/figures';
import type { Steps } from '@/lib/engine/prompts';
import { factRows } from '@/lib/kit';
import { boundInWords } from '../batches';
import { CHAPTERS } from '../chapters';
import type { Species, Tables } from '../pack/schema';
import { traitName, traitNames, type MicronautsLife } from '../persona';
import { SPECIES } from '../traits';
import { kind } from '../story';

/** The three parts of a template. */
function factsOf(tables: Tables, { speciesDie, racial, limitations }: Species): Fact[] {
  const limits = limitations.map((each) => `${traitName(tables, each.trait)} ${boundInWords(each)}`);
  return factRows({
    'Species die': traitNames(tables, speciesDie).join(', ') || 'No other trait',
    'Racial traits': traitNames(tables, racial).join(', '),
    Limitations: limits.join(', ') || 'None',
  });
}

/** Rule 3.11, and ruling 2: the species comes before any dice. */
export function* chooseSpecies(life: MicronautsLife): Steps<Species> {
  life.begin(CHAPTERS.species);
  const species = yield* SPECIES.choose(life, {
    help: 'Your species gives five Racial traits a second die, adds the species die to some traits, and may limit others.',
    detail: ({ summary }) => summary,
    facts: (row) => factsOf(life.tables, row),
  });
  life.tell(`Is ${kind(species.name)}.`);
  return species;
}
