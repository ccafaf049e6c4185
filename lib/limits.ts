/** Every size limit of the product. Input past a limit is refused with a message that names it. */
export const LIMITS = {
  name: 80,
  text: 10_000,
  comment: 2_000,
  /** By one member on one character. */
  comments: 1_000,
  /** A player's line about an event. */
  line: 280,
  acquaintances: 2_000,
  /** The connections and open offers that one character is in, and that two have with each other. */
  connections: 20,
  pairConnections: 3,
  packBytes: 2 * 1024 * 1024,
  tableRows: 1_000,
  requestBytes: 4 * 1024 * 1024,
  /** The total size of the drafts and published packs in all the campaigns that one account owns. */
  accountPackBytes: 64 * 1024 * 1024,
  /** How many sets of rules one character can be moved away from. */
  earlierRules: 50,
  patchSteps: 10_000,
  /** Large enough for a character file in which every set of rules has a different pack of the largest size. */
  checkedFileBytes: 256 * 1024 * 1024,
  /** What one member can bring into one campaign: how many characters, and for each its file, ledger and packs. */
  brought: 20,
  broughtBytes: 3.5 * 1024 * 1024,
  broughtEntries: 8_000,
  broughtPackBytes: 16 * 1024 * 1024,
  /** Its awards, adjustments and benefits, times its removals and changes of rules. */
  broughtReplays: 10_000,
  broughtSeconds: 10,
  batch: 50,
  playerEntries: 2_000,
  /** Rulings, adjustments and the other acts that a GM could repeat on one character without end. */
  gmEntries: 1_000,
  /** On one character, those taken back included. */
  awards: 500,
  /** Higher than `playerEntries`, so that a ledger fills up first and a full ledger can still be replayed. */
  prompts: 5_000,
  dice: 100,
  sides: 1_000,
  /** How far play can move one running total, either way. */
  total: 1_000_000_000,
  /** The different running totals of one character, or of the party. */
  totals: 1_000,
  /** Those that a campaign's GM has named. */
  counters: 12,
  /** The characters, and then the NPCs, on the screen of vitals. */
  vitals: 40,
  extraGroups: 200,
  extras: 1_000,
  /** The campaigns that one account is a member of. */
  campaigns: 500,
  /** The live streams that one account holds open on one process. */
  streams: 100,
  sockets: 100,
  /** On one socket in 10 seconds. Above the rates of queries and commands together, whose refusals come first. */
  socketCalls: 4_000,
  /** Replies that one account's sockets have not read yet. */
  unsentBytes: 64 * 1024 * 1024,
  members: 500,
  invites: 20,
  characters: 10_000,
  npcs: 5_000,
  crew: 50,
  /** What an open table shows: the lives that changed last, and the latest moments of each. */
  tableLives: 24,
  tableMoments: 80,
  portraitBytes: 256 * 1024,
  portraitSide: 512,
  pdfSheets: 30,
  partyCsvRows: 500,
} as const;

/** The limits of a game that is written in a file. Those on a life are part of the language, and never change. */
export const GAME_LIMITS = {
  bytes: 200 * 1024,
  /** Of lists and fields within each other. */
  nesting: 40,
  formula: 500,
  text: 2_000,
  number: 1_000_000_000,
  tables: 100,
  columns: 30,
  /** In all of a game's tables. */
  rows: 3_000,
  workingNames: 200,
  traits: 100,
  houseRules: 30,
  hopes: 30,
  /** Of each: tracks, states, changes, rolls and awards. */
  inPlay: 20,
  list: 1_000,
  dice: 20,
  points: 1_000,
  /** Of one repeat. */
  rounds: 100,
  /** Of routines, tables and derived numbers that lead to each other. */
  depth: 30,
  /** The rolls and choices of a life, or of an award. */
  prompts: 1_000,
  /** Steps taken and things looked at, between two prompts or in an award, and in a whole life. */
  work: 20_000,
  lifeWork: 200_000,
  /** The same, for the odds and figures that all the choices of a life show. */
  shownWork: 1_000_000,
  /** Of a life, its awards included: changes to the sheet, chapters begun, and characters of story. */
  changes: 10_000,
  passages: 1_000,
  story: 100_000,
} as const;
