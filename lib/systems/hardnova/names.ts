import type { NameStyle } from '@/lib/engine/system';
import { nameStyle } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';

/** By species. Muster made these up, and they are not the book's. */
const STYLES = new Map<unknown, NameStyle>(
  Object.entries({
    centaurian: nameStyle(
      'Ael Cael Ely Ith Lys Ny Ori Sael Thal Vey',
      'an en ia ra ris',
      '_',
      'Aur Cer Il Sol Ver',
      'anis enne ion ith',
    ),
    ktsorii: nameStyle('Dr Jh Kh Kr Ks Sr Tk Tr Vr Zh', '’', 'Ash Kal Mor Sar Tev Vor', 'aa ek ii un'),
    digronian: nameStyle(
      'Bor Dag Dur Gom Grun Hod Mog Rud Thog Urd',
      'an da ga ok um',
      '_',
      'Bar Dol Gar Mur',
      'dun grod mak',
    ),
    migado: nameStyle(
      'Bama Dolo Gumi Homa Jobo Lumo Mado Nabu Obo Tumo',
      '~ ba do go mi',
      '_',
      'Ado Bom Mug Om',
      'ada olo umi',
    ),
    tarkosian: nameStyle(
      'Drask Gresh Karz Krass Rask Skarn Tarz Thrax Vark Zorr',
      '~ a ek os',
      '_',
      'Hak Kor Sark Vas',
      'ath ik oss',
    ),
    kinosian: nameStyle(
      'Ani Eno Iki Kio Lio Mino Nia Oki Sio Yni',
      'la na ne ri sha',
      '_',
      'Kae Noa Sei Tio',
      'lin mai ru',
    ),
    'x-an': nameStyle(
      'B D J K N Q R T V Z',
      '-',
      'al ek ir ol on ur yx',
      '_',
      'Two Four Five Seven Eight Twelve',
    ),
    gillie: nameStyle('Blu Glim Gul Lull Mur Ool Plo Rill Shoa Wel', 'ba bee loo lup mi oo'),
    dashi: nameStyle(
      'Chi Dash Fen Jit Kish Nim Rish Shan Tash Zip',
      'a i ik u',
      '_',
      'Ba Ki Sha Ze',
      'dan mir shi',
    ),
    sligg: nameStyle('Blegg Drubb Flugg Glopp Grubb Mugg Plegg Slurr Snogg Vligg', '~ ish o ul urt'),
    'ul-marian': nameStyle(
      'Ama Eshe Ila Maru Nemi Oma Rama Sele Tamu Yela',
      '~ l n r',
      '_ul-',
      'Dar Hes Kem Sor Van',
      'ai im oun',
    ),
    sikatai: nameStyle(
      'Aki Hisa Ika Kata Kisi Saka Sik Taka Tis Yai',
      'kai ri sai tai ti',
      '_',
      'Ka Shi Ta Tsi',
      'kar rai tek',
    ),
  }),
);

export const names = (values: Values): NameStyle | undefined => STYLES.get(values.species);
