/** What the rules say, typed out apart from the pack so that each checks the other. */

const words = (text) => text.trim().split(/\s+/);

/** Reads a table laid out as in the book, with a line for each face, into its columns. */
function columns(table) {
  const [heads, ...faces] = table.trim().split('\n').map(words);
  return Object.fromEntries(heads.map((head, index) => [head, faces.map((cells) => cells[index])]));
}

export const FACES = [1, 2, 3, 4, 5, 6];

export const BACKGROUNDS = words('technical political military financial criminal artistry primitive');

export const SPECIES = [
  { species: 'human', jobs: 6, open: BACKGROUNDS },
  { species: 'centaurian', jobs: 6, open: BACKGROUNDS },
  { species: 'ktsorii', sex: 'male', jobs: 6, open: words('technical military criminal') },
  { species: 'ktsorii', sex: 'female', jobs: 6, open: words('political financial criminal') },
  { species: 'digronian', sex: 'male', jobs: 5, open: BACKGROUNDS.filter((id) => id !== 'criminal') },
  { species: 'digronian', sex: 'female', jobs: 5, open: words('criminal technical artistry') },
  { species: 'migado', jobs: 6, open: words('technical political financial criminal artistry') },
  { species: 'tarkosian', jobs: 4, open: words('technical political military financial criminal primitive') },
  { species: 'kinosian', jobs: 2, open: words('technical political financial artistry primitive') },
  { species: 'x-an', jobs: 6, open: words('technical military') },
  { species: 'gillie', jobs: 1, open: words('primitive') },
  { species: 'dashi', jobs: 5, open: words('technical financial criminal') },
  { species: 'sligg', jobs: 4, open: words('technical political financial criminal primitive') },
  { species: 'ul-marian', jobs: 4, open: words('technical political financial criminal') },
  { species: 'sikatai', jobs: 5, open: BACKGROUNDS },
];

export const EARLY_EDUCATION = columns(`
  technical      political          military             financial    criminal         artistry     primitive
  investigation  interrogation      athletics            gambling     finesse          crafts       athletics
  design         academics          brawling             commodities  piloting-ground  design       brawling
  computers      academics          firearms             commodities  disguise         design       melee
  mechatronics   general-knowledge  melee                computers    forgery          performance  tracking
  scanning       negotiation        piloting-spacecraft  negotiation  performance      scavenging   scavenging
  sciences       performance        zero-g               street-cred  street-cred      computers    survival
`);

export const HIGHER_EDUCATION = {
  ...columns(`
    engineering           medical        political          spacer              soldier    pilot
    design                investigation  academics          athletics           athletics  firearms
    advanced-engineering  biomechanics   commodities        firearms            brawling   gunnery
    computers             medicine       general-knowledge  gunnery             firearms   piloting-spacecraft
    engineering           medicine       negotiation        zero-g              melee      zero-g
    mechatronics          sciences       performance        piloting-starships  survival   scanning
    sciences              composure      composure          scanning            composure  composure
  `),
  ...columns(`
    merchant             broker       criminal     artistry     primitive
    piloting-spacecraft  gambling     finesse      crafts       athletics
    forgery              academics    firearms     design       brawling
    commodities          academics    gambling     academics    melee
    computers            commodities  forgery      computers    tracking
    negotiation          negotiation  computers    sciences     scavenging
    street-cred          performance  street-cred  performance  survival
  `),
};

export const SCHOOLS = {
  technical: ['engineering', 'medical'],
  political: ['political'],
  military: ['spacer', 'soldier', 'pilot'],
  financial: ['merchant', 'broker'],
  criminal: ['criminal'],
  artistry: ['artistry'],
  primitive: ['primitive'],
};

export const EMPLOYMENT = columns(`
  corporate      private              military     public             rogue
  investigation  piloting-ground      athletics    design             firearms
  design         piloting-spacecraft  firearms     academics          interrogation
  academics      zero-g               tracking     computers          forgery
  commodities    scavenging           demolitions  general-knowledge  commodities
  negotiation    computers            survival     negotiation        piloting-starships
  composure      street-cred          composure    street-cred        seduction
`);

export const SECTORS = {
  corporate: words('technical financial'),
  private: words('technical military financial criminal'),
  military: words('technical military'),
  public: words('technical political financial artistry primitive'),
  rogue: BACKGROUNDS,
};

export const SKILLS_BY_ABILITY = {
  fitness: words(
    'athletics brawling finesse firearms gunnery melee piloting-ground piloting-spacecraft zero-g',
  ),
  awareness: words('gambling interrogation investigation tracking psychokinetic-control'),
  creativity: words('crafts design disguise forgery scavenging'),
  reasoning: words(`
    academics advanced-engineering biomechanics commodities computers demolitions engineering
    general-knowledge mechatronics medicine piloting-starships scanning sciences survival`),
  influence: words('composure negotiation performance seduction street-cred'),
};

export const SKILLS = Object.values(SKILLS_BY_ABILITY).flat();

export const BENEFICIAL = words(`
  military-rank usu-authority planetary-authority elite wealth multilingual fame heightened-vision
  musclebound tolerance-to-pain autoinjector toughness`);

export const PSIONIC = words(
  'astrosense aurasense empathic-sense telepathic-sense kinetic-assault psychokinesis mental-shield',
);

export const DETRIMENTAL = words(
  'clumsy weak disfigurement reduced-stamina addiction environmental-dependency',
);

/** Ruling 5. */
export const cheapSkills = (background) => [
  ...new Set([...EARLY_EDUCATION[background], ...SCHOOLS[background].flatMap((id) => HIGHER_EDUCATION[id])]),
];
