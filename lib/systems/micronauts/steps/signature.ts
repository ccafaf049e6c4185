import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { write, type WriteField } from '@/lib/engine/prompts/write';
import type { Texts } from '@/lib/ledger/file';
import { CHAPTERS } from '../chapters';
import type { MicronautsLife, Persona } from '../persona';

const WEAPON: WriteField = { id: 'weapon/name', label: 'Signature weapon', size: 'line', required: true };
const ARMOUR: WriteField = { id: 'armour/name', label: 'Signature armour', size: 'line', required: true };

/** What the persona's weapon or armour is called. Nothing for another trait, or until it has been chosen. */
export function signatureOf({ values }: Persona, trait: string, texts: Texts): string | undefined {
  if (trait === 'weapon' && values.weapon) {
    return `${texts[WEAPON.id]?.trim() || 'Unnamed weapon'} (${String(values.weapon)})`;
  }
  if (trait === 'armour' && values.armour) {
    return values.armour === 'none' ? 'None' : texts[ARMOUR.id]?.trim() || 'Unnamed armour';
  }
}

function* chooseWeapon(life: MicronautsLife): Steps {
  const kind = yield* pick({
    step: 'weapon',
    title: 'Signature weapon',
    help: 'You can fight with anything, but your Weapon dice come only with this one.',
    options: [
      { id: 'melee', label: 'A melee weapon', detail: 'Usually rolled with Strength-Duel.' },
      { id: 'blast', label: 'A blast weapon', detail: 'Usually rolled with Precision-Blast.' },
    ],
  });
  life.set('weapon', kind);
  life.tell(
    `In a fight, ${kind === 'melee' ? 'goes in close with a favourite weapon' : 'depends on a favourite blaster'}.`,
  );
}

function* chooseArmour(life: MicronautsLife): Steps {
  const kind = yield* pick({
    step: 'armour',
    title: 'Signature armour',
    help: 'Other armour can disguise you, but gives no dice.',
    options: [
      {
        id: 'worn',
        label: 'Armour of your own',
        detail: 'Your Armour dice count while you wear it.',
        weight: 3,
      },
      { id: 'none', label: 'None', detail: 'You keep your Armour dice, as the advantage of going without.' },
    ],
  });
  life.set('armour', kind);
  life.tell(kind === 'none' ? 'Goes without armour.' : 'Is seldom seen out of armour.');
}

/** Rule 3.9. */
export function* chooseSignature(life: MicronautsLife): Steps {
  life.begin(CHAPTERS.signature);
  yield* chooseWeapon(life);
  yield* chooseArmour(life);
  const unarmoured = life.values.armour === 'none';
  yield* write({
    step: 'signature',
    title: unarmoured ? 'Name your weapon' : 'Name your weapon and armour',
    fields: unarmoured ? [WEAPON] : [WEAPON, ARMOUR],
  });
}
