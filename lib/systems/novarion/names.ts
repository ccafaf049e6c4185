import type { NameStyle } from '@/lib/engine/system';
import { GIVEN_NAMES, nameStyle } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';

const MACHINE = nameStyle(
  'Abacus Amity Beacon Candor Cipher Dial Errand Fathom Gimbal Hob Index Lathe Mercy Patience Relay Sextant Tally Verity',
  '_',
  'Two Three Five Six Seven Nine Eleven Twelve Forty Mark_II Mark_IV',
);

/** By origin focus, or else by polity. Muster made these up. */
const STYLES = new Map<unknown, NameStyle>(
  Object.entries({
    android: MACHINE,
    'vi-worker-bot': MACHINE,
    'vi-vehicle-bot': MACHINE,
    karrak: nameStyle(
      'Brak Drok Garr Karg Krez Rakk Skor Tarr Vrok Zakk',
      'ad ak esh ok ul',
      '_',
      'Flint Iron Red Split Storm',
      'back claw shell',
    ),
    oolith: nameStyle(
      'Amber Drifting Eleven Gentle Many Patient Quiet Second Tidal Woven',
      '_',
      'Accord Chorus Council Murmur Quorum Voices',
    ),
    sivvet: nameStyle(
      'Fiss Isk Kivv Liss Pip Siv Tiss Tivv Viss Zith',
      'a ek ili it iri',
      '-',
      'ki sa ti vit',
    ),
    mirrorkin: nameStyle('An El Il Ot Sem Tal Ul Ves Yr Zan', 'a e i o', 'le lis na ra sem to'),
    verrane: nameStyle(
      'Aurelie Casimir Cosima Evander Honoria Isaude Leopold Lucan Octavie Odile Perpetua Rosalind Severin Tancred Teodor Valerian',
      '_de_ _ _van_',
      'Aum Bel Carr Mont Orl Rav Sever Val',
      'aine ancy court enne eval ignac',
    ),
    tessaly: nameStyle(
      GIVEN_NAMES,
      '_',
      'Adler Chen Haas Iyer Lund Mori Okoye Reyes',
      '-',
      'Bright Coyle Marsh Pryce Sterling Voss',
    ),
    freemoor: nameStyle(
      'Bex Bo Dov Fenn Jib Juno Kesi Lark Mako Nix Osk Paz Quill Rafi Tack Wren',
      '_',
      'Cold Half Long Loose Odd Slack Tight Two',
      'bolt cable hatch keel line rivet weld',
    ),
    ashkel: nameStyle(
      'Adah Amiel Asha Bashir Desta Eliam Hana Idris Ilan Keziah Mirel Noor Sefa Tamar Uriel Zillah',
      '_of_the_',
      'Ember First Last Ninth Patient Silent',
      '_',
      'Bell Gate Lamp Road Watch Well',
    ),
    kestrel: nameStyle(
      'Abel Bram Calla Clem Dagny Edda Emmet Galen Hale Hollis Leif Marit Orla Ruan Tamsin Tove',
      '_',
      'Ash Black Fair Far Hard High Stone Wind',
      'acre brook fallow field furrow ridge well',
    ),
  }),
);

export const names = (values: Values): NameStyle | undefined =>
  STYLES.get(values['inherent-focus']) ?? STYLES.get(values.polity);
