import type { NameStyle } from '@/lib/engine/system';
import { nameStyle } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';

/** By species. Muster made these up, and they are not the game's. */
const STYLES = new Map<unknown, NameStyle>(
  Object.entries({
    acroyear: nameStyle(
      'Brak Dracc Gorr Harn Kald Morr Rath Skarr Thane Vorr',
      'an ax ia is on',
      '_the_',
      'Bold Grim Steadfast Unbowed Younger',
    ),
    homeworlder: nameStyle(
      'Alcyon Bellis Corvan Daria Evren Ilyra Jorrel Lyssa Orrin Selka Tavian Zarek',
      '_',
      'Dawn Far Star Sun Swift',
      'fall lance rider ward wind',
    ),
    glasswing: nameStyle('Chirr Fliss Ith Kli Liss Siri Tik Tzi Vree Zizz', 'a ik ili it ree'),
    cogborn: nameStyle(
      'Axle Bevel Cam Dynamo Escapement Flywheel Pinion Ratchet Spindle Tappet',
      '_',
      'Three Six Eight Eleven Prime Mark_V',
    ),
    lumen: nameStyle(
      'Amber Dawn Distant Evening First Last Pale Steady Violet Winter',
      '_',
      'Ember Flare Gleam Glimmer Halo Ray',
    ),
    cragback: nameStyle(
      'Bould Dolm Gabb Gneb Grond Hurm Morr Orog Tor Umb',
      'ar en ok um',
      '_',
      'Deep Grey Old Slow',
      'root scarp stone',
    ),
    voidfarer: nameStyle(
      'Ansa Ilo Kiri Lio Mira Nadir Oru Sabe Tavi Vela',
      '_of_the_',
      'Far Long Second Silent Wandering',
      '_',
      'Crossing Lantern Orbit Wake',
    ),
    skulkin: nameStyle('Filch Jink Nab Nib Pilf Scrit Skit Snick Tib Wisk', '~ et in le y'),
  }),
);

export const names = (values: Values): NameStyle | undefined => STYLES.get(values.species);
