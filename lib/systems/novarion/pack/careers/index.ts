import type { Tables } from '../schema';
import { army } from './army';
import { corporate } from './corporate';
import { corsair } from './corsair';
import { criminal } from './criminal';
import { docker } from './docker';
import { drifter } from './drifter';
import { magistrate } from './magistrate';
import { merchant } from './merchant';
import { navy } from './navy';
import { physician } from './physician';
import { politician } from './politician';
import { psion } from './psion';
import { scientist } from './scientist';
import { scout } from './scout';
import { vigil } from './vigil';

export const careers: Tables['careers'] = {
  title: 'Careers',
  source: 'stand-in',
  note: 'The author’s careers are not available. These are Muster’s own.',
  rows: [
    army,
    navy,
    merchant,
    corporate,
    politician,
    criminal,
    corsair,
    scientist,
    physician,
    scout,
    psion,
    vigil,
    magistrate,
    drifter,
    docker,
  ],
};
