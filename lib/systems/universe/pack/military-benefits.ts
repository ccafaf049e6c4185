import type { Row } from './schema';
import { ladder } from './shorthand';

export const militaryBenefits: Row<'benefits'>[] = [
  ...ladder('astroguard', [
    { rank: 'Corporal', cash: 300 },
    { rank: 'Flight Sergeant', cash: 1000 },
    { rank: 'Flight Lieutenant', cash: 3000, items: ['Internal gravity web'] },
    { rank: 'Squadron Leader', cash: 10000, pension: 250, items: ['Internal gravity web'] },
    { rank: 'Wing Commander', cash: 25000, pension: 750, items: ['Internal gravity web'] },
    { rank: 'Group Captain', cash: 60000, pension: 2500, items: ['Internal gravity web'] },
  ]),
  ...ladder('freefaller', [
    { rank: 'Lancer', cash: 300 },
    { rank: 'Corporal', cash: 1000, items: ['CL6 expedition suit'] },
    { rank: 'Sergeant', cash: 3000, items: ['CL7 expedition suit'] },
    { rank: 'Lieutenant', cash: 10000, pension: 250, items: ['CL7 expedition suit'] },
    { rank: 'Captain', cash: 25000, pension: 750, items: ['CL7 expedition suit', 'Arc gun'] },
    { rank: 'Colonel', cash: 60000, pension: 2500, items: ['CL7 expedition suit', 'Arc gun', 'Jetpack'] },
  ]),
  ...ladder('lawman', [
    { rank: 'Patrolman', cash: 250 },
    { rank: 'Constable', cash: 700, items: ['CL6 laser pistol'] },
    { rank: 'Sergeant', cash: 2000, items: ['CL8 laser pistol'] },
    { rank: 'Marshal', cash: 7000, items: ['CL6 paint gun', 'Used rover (ATV)'] },
    { rank: 'Inspector', cash: 20000, pension: 500, items: ['CL8 paint gun'] },
    { rank: 'Chief', cash: 40000, pension: 2000, items: ['CL8 paint gun'], choice: 'handgun' },
  ]),
  ...ladder('ranger', [
    { rank: 'Ranger', cash: 300, items: ['Respirator'] },
    { rank: 'Corporal', cash: 1000, items: ['CL6 respirator helmet'] },
    { rank: 'Sergeant', cash: 3000, items: ['CL8 respirator helmet'] },
    { rank: 'Lieutenant', cash: 10000, pension: 250, items: ['CL8 respirator helmet', 'CL6 laser pistol'] },
    { rank: 'Captain', cash: 25000, pension: 750, items: ['CL8 respirator helmet', 'CL8 laser pistol'] },
    { rank: 'Colonel', cash: 60000, pension: 2500, items: ['CL8 respirator helmet', 'CL8 paint gun'] },
  ]),
  ...ladder('scout', [
    { rank: 'Scout Second Class', cash: 300 },
    { rank: 'Scout First Class', cash: 1000, items: ['CL6 expedition suit'] },
    { rank: 'Master Scout', cash: 3000, items: ['CL7 expedition suit'] },
    { rank: 'Single Scout', cash: 5000, items: ['CL7 expedition suit', 'Neuroscanner', 'Rover'] },
    { rank: 'Expedition Leader', cash: 25000, pension: 750, items: ['CL7 expedition suit', 'Crawler'] },
    {
      rank: 'Scout Commodore',
      cash: 60000,
      pension: 2500,
      items: ['CL7 expedition suit', 'Used explorer pod'],
    },
  ]),
  ...ladder('spacetrooper', [
    { rank: 'Trooper', cash: 300, items: ['CL6 armor vest', 'Respirator helmet'] },
    { rank: 'Corporal', cash: 1000, items: ['CL6 reflective body armor'] },
    { rank: 'Sergeant', cash: 3000, items: ['CL7 impact body armor'] },
    { rank: 'Lieutenant', cash: 10000, pension: 250, items: ['CL7 reflect/impact body armor'] },
    { rank: 'Captain', cash: 25000, pension: 1000, items: ['CL8 reflective body armor'] },
    { rank: 'Colonel', cash: 60000, pension: 3000, items: ['CL8 reflect/impact body armor', 'Arc gun'] },
  ]),
  ...ladder('star-sailor', [
    { rank: 'Midshipman', cash: 500 },
    { rank: 'Ensign', cash: 1500, passage: 10 },
    { rank: 'Lieutenant', cash: 4000, pension: 300, passage: 20 },
    { rank: 'Captain', cash: 15000, pension: 1000, passage: 50 },
    { rank: 'Commander', cash: 36000, pension: 3000, passage: 100 },
    { rank: 'Admiral', cash: 80000, pension: 10000, unlimitedPassage: true },
  ]),
];
