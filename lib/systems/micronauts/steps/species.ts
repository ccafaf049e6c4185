import type { Fact } from '@/lib/engine/figures';
import type { Steps } from '@/lib/engine/prompts';
import { chooseRow } from '@/lib/kit';
import { boundInWords } from '../batches';
import { CHAPTERS } from '../chapters';
import type { Species, Tables } from '../pack/schema';
import { traitName, traitNames, type MicronautsLife } from '../persona';

/** The three parts of a template. */
function factsOf(tables: Tables, { speciesDie, racial, limitations }: Species): Fact[] {
  const limits = limitations.map((each) => `${traitName(tables, each.trait)} ${boundInWords(each)}`);
  return [
    { label: 'Species die', value: traitNames(tables, speciesDie).join(', ') || 'No other trait' },
    { label: 'Racial traits', value: traitNames(tables, racial).join(', ') },
    { label: 'Limitations', value: limits.join(', ') || 'None' },
  ];
}

/** Rule 3.11, and ruling 2: the species comes before any dice. */
export function* chooseSpecies(life: MicronautsLife): Steps<Species> {
  const { tables } = life;
  life.begin(CHAPTERS.species);
  const species = yield* chooseRow({
    step: 'species',
    title: 'Species',
    help: 'Your species gives five Racial traits a second die, adds the species die to some traits, and may limit others.',
    tables: [tables.species],
    rows: tables.species.rows,
    detail: ({ summary }) => summary,
    facts: (row) => factsOf(tables, row),
  });
  life.set('species', species.id);
  life.tell(`Born ${species.name}.`);
  return species;
}
