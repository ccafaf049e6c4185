import { dequal } from 'dequal/lite';
import type { HouseValues, Value, Values } from '@/lib/ledger/file';
import type { Pack } from './pack';

/** A step of the book. */
export interface Chapter {
  id: string;
  title: string;
  /** The book's own number for it. */
  rule: string;
  /** Chapters in a row that share an era are told as one passage, under this title. */
  era?: string;
}

/** One change to the sheet, with what made it. */
export interface Change {
  id: string;
  from: Value | undefined;
  to: Value | undefined;
  /** The step of the entry behind it; none for a change that comes before any prompt. */
  step: string | undefined;
  rule: string;
}

/** A player's own words, which are shown as they were written. */
export interface Aside {
  /** For a connection, whom it is with. */
  lead?: string;
  text: string;
}

export interface Passage {
  chapter: Chapter;
  /** What the chapter came to, in a few words: a term's career and years. */
  caption?: string;
  sentences: string[];
  /** Views add these. A procedure never sees them. */
  asides?: Aside[];
}

/**
 * An object for keys that arrive in a different order in every life. With `{}`, V8 would build a hidden class for each
 * order.
 */
export const dictionary = <Item>(): Record<string, Item> => Object.create(null) as Record<string, Item>;

/** What a procedure works on: the rules that it reads, and the sheet and story that it writes. */
export class Life<P extends Pack = Pack, House extends HouseValues = HouseValues> {
  readonly values: Values = dictionary();
  readonly changes: Change[] = [];
  readonly story: Passage[] = [];
  /** The values that a house rule has changed from what the book would give. */
  readonly credits: { id: string; houseRule: string }[] = [];
  /** The awards that it has had, by their entries' `seq`, with how many changes came before each. */
  readonly awards: { seq: number; changesBefore: number }[] = [];
  /** The step that changes are attributed to. `run` sets it as each prompt gets its reply. */
  cause: string | undefined;
  /** How many prompts have had their reply. */
  steps = 0;
  /** Gathers the sentences that the latest reply leads to. Only replay sets it. */
  told: string[] | undefined;
  #work = 0;

  constructor(
    readonly tables: P['tables'],
    readonly house: House,
    readonly revision: number,
  ) {}

  get chapter(): Chapter {
    return this.passage.chapter;
  }

  private get passage(): Passage {
    const passage = this.story.at(-1);
    if (!passage) throw new Error('A procedure must begin a chapter before anything else');
    return passage;
  }

  /** What it has taken to play and to draw, where a game counts that. It is no part of the life, and no rule reads it. */
  get work(): number {
    return this.#work;
  }

  spend(work: number): void {
    this.#work += work;
  }

  begin(chapter: Chapter): void {
    this.story.push({ chapter, sentences: [] });
  }

  /** Adds a sentence to the life story. Leave out its subject, which `narrate` supplies: "Rose to Captain." */
  tell(sentence: string): void {
    this.passage.sentences.push(sentence);
    this.told?.push(sentence);
  }

  caption(text: string): void {
    this.passage.caption = text;
  }

  /** Has the sheet name the house rule beside the value. */
  credit(id: string, houseRule: keyof House & string): void {
    this.credits.push({ id, houseRule });
  }

  /** Sets a value, or takes it off the sheet. `cause` names an earlier step, where that is the true reason. */
  set(id: string, to: Value | undefined, cause = this.cause): void {
    this.changes.push({ id, from: this.values[id], to, step: cause, rule: this.chapter.rule });
    if (to === undefined) delete this.values[id];
    else this.values[id] = to;
  }

  /** Sets a value only if that changes it. */
  update(id: string, to: Value | undefined): void {
    if (!dequal(to, this.values[id])) this.set(id, to);
  }

  add(id: string, amount: number): void {
    this.set(id, numberIn(this.values, id) + amount);
  }

  append(id: string, item: string, cause = this.cause): void {
    this.set(id, [...listIn(this.values, id), item], cause);
  }

  /** The life as it is now, whatever the procedure goes on to write. */
  copy(): Life<P, House> {
    return Object.assign(new Life<P, House>(this.tables, this.house, this.revision), {
      values: Object.assign(dictionary(), this.values),
      changes: [...this.changes],
      story: this.story.map((passage) =>
        passage === this.passage ? { ...passage, sentences: [...passage.sentences] } : passage,
      ),
      credits: [...this.credits],
      awards: [...this.awards],
      cause: this.cause,
      steps: this.steps,
    });
  }
}

const USUAL_WORK = 20_000;

/** How many lives this one counts as, towards a limit on those that are played. */
export const weightOf = ({ work }: Life): number => Math.max(1, work / USUAL_WORK);

export function numberIn(values: Values, id: string): number {
  const value = values[id];
  return typeof value === 'number' ? value : 0;
}

export function textIn(values: Values, id: string): string | undefined {
  const value = values[id];
  return typeof value === 'string' ? value : undefined;
}

export function listIn(values: Values, id: string): readonly string[] {
  const value = values[id];
  return typeof value === 'object' ? value : [];
}

/** The id of the value that is true once a life has ended in death, before it could be played. */
export const DEAD = 'dead';

export const hasDied = (values: Values): boolean => values[DEAD] === true;
