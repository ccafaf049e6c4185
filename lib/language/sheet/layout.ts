import { PLAIN_DESIGN, type SheetDesign, type SheetSection } from '@/lib/engine/sheet';
import { GAME_LIMITS } from '@/lib/limits';
import { isCells, type Path } from '@/lib/packs/tree';
import { counted, quoted } from '@/lib/words';
import { conditionIn, formulaIn, textIn } from '../formula';
import { at, Mistake, type Mistakes } from '../mistake';
import type { Formula, GameTrait, Row } from '../model';
import type { Meaning, Names } from '../names';
import {
  among,
  fieldName,
  fieldsIn,
  formulasByName,
  holding,
  itemsIn,
  name,
  namedIn,
  needed,
  words,
} from '../parts';
import type { Given, Part } from '../parts';

// Reads the `sheet` of a game file, or makes one from its traits.

export const SECTION = {
  show: formulasByName.describe(
    'Its lines: traits by name, or a label with a formula, as in "Dodge: Wits + 2".',
  ),
  layout: among('facts', 'scores', 'levels', 'tags', 'prose').describe(
    'Labelled words, large numbers, a list of levels, bare names or paragraphs. It suits its traits, unless given.',
  ),
  column: among('left', 'right').describe('Sections that follow each other in columns stand side by side.'),
};

export const SHEET = {
  headline: words.describe('Who the character is, in a few words: "{Species} {Career}".'),
  form: name.describe('What the sheet is called in the game’s world.'),
  masthead: among('band', 'frame', 'orbit', 'stripe').describe('The look of the top of the sheet.'),
  scores: among('box', 'cell', 'round', 'tab').describe('The shape that holds a score.'),
  sections: holding({ named: { fields: SECTION } }).describe(
    'Each section under its title. Without any, every trait is shown.',
  ),
};

export interface Line {
  path: Path;
  label: string;
  shows: GameTrait | Row | Formula;
  when?: Formula<boolean>;
}

export interface GameSection extends Pick<SheetSection, 'title' | 'layout' | 'column'> {
  lines: Line[];
}

export interface GameSheet {
  headline?: Formula<string>;
  design: SheetDesign;
  sections: GameSection[];
}

const MOST_SECTIONS = 30;

export const traitIn = ({ shows }: Line): GameTrait | undefined =>
  typeof shows !== 'function' && shows.kind === 'trait' ? shows : undefined;

function layoutFor(line: Line): GameSection['layout'] {
  const trait = traitIn(line);
  if (trait?.holds === 'list') return 'tags';
  if (trait?.holds === 'each') return trait.untrained === undefined ? 'scores' : 'levels';
  return 'facts';
}

const isShowable = (meaning?: Meaning): meaning is GameTrait | Row =>
  meaning?.kind === 'trait' || (meaning?.kind === 'row' && !!meaning.valueId);

/** The trait or the score that some words name. */
function namedBy(value: unknown, names: Names): GameTrait | Row | undefined {
  const isName = typeof value === 'string' && !/[-+−]\s|^[-+−]|[{}()[\]<>=*/."]/.test(value);
  const meaning = isName ? names.find(value) : undefined;
  return isShowable(meaning) ? meaning : undefined;
}

/** An item is a name, or labels with their formulas and perhaps a `when` for them all. */
function linesIn(item: Part, names: Names): Line[] {
  const { value, path } = item;
  if (!isCells(value)) {
    const shows = at(path, () => names.get(String(value)));
    if (isShowable(shows)) return [{ path, label: shows.name, shows }];
    throw new Mistake(
      `${quoted(String(value))} is not a trait or a score. For a formula, write "Label: formula".`,
      path,
    );
  }
  const all = namedIn(item, 'line');
  const condition = all.find((each) => fieldName(each.name) === 'when');
  const when = condition && conditionIn(condition, { names });
  return all
    .filter((each) => each !== condition)
    .map((each) => {
      const isText = typeof each.value === 'string' && each.value.includes('{');
      const shows = namedBy(each.value, names) ?? (isText ? textIn : formulaIn)(each, { names });
      return { path: each.path, label: each.name, shows, when };
    });
}

function sectionIn(part: Part & { name: string }, names: Names): GameSection {
  const given: Given<typeof SECTION> = isCells(part.value)
    ? fieldsIn(SECTION, part, 'A section')
    : { show: part.value === null ? undefined : part };
  const show = needed(given.show, part, 'Say what this section is to "show".');
  const lines = itemsIn(show).flatMap((item) => linesIn(item, names));
  const [usual = 'facts', other] = new Set(lines.map(layoutFor));
  const layout = given.layout?.value ?? (other ? 'facts' : usual);
  return { title: part.name, layout, column: given.column?.value, lines };
}

/** Single traits first, then the scores, and then the skills beside the lists. */
function usualSections({ traits }: Names): GameSection[] {
  const lines = traits
    .filter(({ hidden }) => !hidden)
    .map((shows) => ({ path: shows.path, label: shows.name, shows }));
  const laidOut = (layout: GameSection['layout']): Line[] =>
    lines.filter((line) => layoutFor(line) === layout);
  const own = (layout: GameSection['layout'], column?: GameSection['column']): GameSection[] =>
    laidOut(layout).map((line) => ({ title: line.label, layout, column, lines: [line] }));
  return [
    { title: 'Record', layout: 'facts', lines: laidOut('facts') },
    ...own('scores'),
    ...own('levels', 'left'),
    ...own('tags', 'right'),
  ];
}

export function readSheet(part: Part | undefined, names: Names, mistakes: Mistakes): GameSheet {
  const given = (part && mistakes.attempt(part.path, () => fieldsIn(SHEET, part, 'The sheet'))) ?? {};
  const { headline, form, masthead, scores } = given;
  let lines = 0;
  const written = (
    mistakes.attempt([], () => namedIn(given.sections, 'section', MOST_SECTIONS)) ?? []
  ).flatMap(
    (each) =>
      mistakes.attempt(each.path, () => {
        const section = sectionIn(each, names);
        for (const line of section.lines) lines += traitIn(line)?.rows.length || 1;
        if (lines <= GAME_LIMITS.rows) return section;
        throw new Mistake(
          `A sheet has at most ${counted(GAME_LIMITS.rows, 'line')}, counting every row of a trait.`,
        );
      }) ?? [],
  );
  return {
    headline: headline && mistakes.attempt(headline.path, () => textIn(headline, { names })),
    design: {
      ...PLAIN_DESIGN,
      ...(form && { form: form.value }),
      ...(masthead && { masthead: masthead.value }),
      ...(scores && { scores: scores.value }),
    },
    sections: given.sections ? written : usualSections(names),
  };
}
