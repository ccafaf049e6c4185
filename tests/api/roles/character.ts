import { campaign, character, MEMBERS, OWNER, verdict, VIEWERS } from '../support/roles';

export const ROWS = {
  'character.list': { allowed: MEMBERS, input: campaign },
  'character.start': { allowed: MEMBERS, input: ({ campaignId }) => ({ campaignId, attempt: 1 }) },
  'character.get': { allowed: VIEWERS, stage: 'rolled', input: character },
  'character.events': { allowed: OWNER, stage: 'child', input: character },
  'character.glossary': { allowed: VIEWERS, input: character },
  'character.file': { allowed: VIEWERS, stage: 'rolled', input: character },
  'character.write': { allowed: OWNER, input: ({ characterId }) => ({ characterId, name: 'Vex' }) },
  'character.roll': { allowed: OWNER, stage: 'child', input: (scene) => scene.character.rollInput() },
  'character.answer': { allowed: OWNER, input: (scene) => scene.character.answerInput() },
  'character.preview': { allowed: OWNER, input: (scene) => scene.character.answerInput() },
  'character.undo': {
    allowed: OWNER,
    stage: 'child',
    input: (scene) => ({ ...character(scene), target: scene.character.view.undo.seq }),
  },
  'character.submit': { allowed: OWNER, stage: 'complete', input: character },
  'character.abandon': { allowed: VIEWERS, input: character },
  'character.retire': { allowed: VIEWERS, stage: 'approved', input: character },
  'character.explain': {
    allowed: VIEWERS,
    stage: 'child',
    input: ({ characterId }) => ({ characterId, ids: ['ability.fitness'] }),
  },
  'character.typeRolls': {
    allowed: OWNER,
    stage: 'child',
    details: { policy: { typedDice: true } },
    input: ({ characterId }) => ({ characterId, rolls: [{ step: 'early-education/count', faces: [3] }] }),
  },
  'character.mulligan': {
    allowed: OWNER,
    stage: 'rolled',
    details: { policy: { mulligans: 1 } },
    input: verdict('roll'),
  },
  'character.request': { allowed: OWNER, stage: 'rolled', input: verdict('roll', { reason: 'The cat' }) },
};
