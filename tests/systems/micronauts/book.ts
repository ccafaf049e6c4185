// The rules, written out apart from the pack so that the tests can disagree with it.

export const DICE = [4, 6, 8, 10, 12];

export const BATCHES = {
  attributes: ['agility', 'precision', 'strength', 'endurance', 'enigma'],
  talents: ['blast', 'duel', 'pilot', 'fly', 'technical'],
  identity: ['species', 'calling', 'fate', 'weapon', 'armour'],
};

export const TRAITS = Object.values(BATCHES).flat();

export const USUAL_POOLS = [
  'Precision-Blast',
  'Strength-Duel',
  'Endurance-Armour',
  'Pilot-Blast',
  'Duel-Blast',
  'Agility-Fly',
  'Technical-Calling',
];

/** Each entry's labels, and what the words on when it applies must mention. */
export const CALLINGS = {
  'warrior-dog-soldier': [['warrior', 'dog-soldier'], /fight.*military/],
  mechanic: [[], /Technical.*machine/],
  healer: [[], /Technical.*wounded/],
  'hotshot-flyboy': [['hotshot', 'flyboy'], /Pilot.*Fly.*Technical.*spacecraft/],
  'prince-princess': [['prince', 'princess'], /resource.*species.*realm/],
  servitors: [[], /resources.*liege.*Technical.*healing.*species/],
  bodyguard: [[], /fight.*sworn.*killed.*downgrades your Fate/],
  'rogue-master-thief': [['rogue', 'master-thief'], /thief/],
  'mentor-shadow-priest': [['mentor', 'shadow-priest'], /lore.*lend your Enigma/],
  'hunter-tracker': [['hunter', 'tracker'], /Precision.*person.*Technical.*ship.*Enigma.*GM/],
};

export const FATES = {
  'hero-heroine': [['hero', 'heroine'], /rescue.*Archvillain/],
  sidekick: [[], /help a friend/],
  antihero: [[], /own interests.*GM/],
  lover: [[], /you rescue.*rescue you.*danger/],
  'seducer-seductress': [['seducer', 'seductress'], /seduction.*refuse.*chase/],
  mysterious: [[], /not explained/],
  'honourable-vengeful': [['honourable', 'vengeful'], /code of honour/],
  outcast: [[], /own species/],
  'villain-archvillain': [['villain', 'archvillain'], /Against Heroes/],
  'comic-relief': [[], /laugh.*GM/],
  victim: [[], /any pool/],
};
