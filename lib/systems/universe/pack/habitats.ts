import type { Row, Tables } from './schema';

const FIRST_ROW = -3;

/** A line for each row of the table. A cell reads level:environ/gravity-temperature/urban. */
const PRINTED = `
4:HL-VO/NW-HO   6:SF/HY-NL      4:FL-CR/LT-NL   4:HL-IC/NW-NL/1 2:HL-CR/NW-NL/2 2:HL-CR/HY-NL/2 3:FL-CR/LT-NL/1 2:HL-BN/HY-CD/2 4:FL-MA/HY-NL/1 3:HL-IC/NW-NL/3
3:HL-WD/LT-NL/1 4:HL-LV/NW-NL   4:FL-CR/NW-CD/1 3:PK-BN/LT-HO/1 4:SF/LT-NL/4    2:HL-CR/HY-NL/1 3:HL-FT/LT-NL/1 4:MN-VO/NW-HO/1 3:HL-VO/LT-HO/1 2:HL-WD/LT-HO
4:HL-JU/EX-NL   6:FL-LV/NW-HO   3:HL-WD/LT-NL   3:HL-LV/HY-NL/1 4:HL-IC/HY-CD/1 2:HL-WD/LT-NL/1 4:FL-BN/LT-CD   3:PK-WD/LT-NL/1 3:MN-LV/LT-NL/1 5:SF/LT-NL/2
5:FL-IC/HY-NL   3:HL-CR/HY-NL/1 3:FL-JU/LT-HO/1 3:HL-VO/NW-CD/1 2:MN-LV/NW-NL/2 3:MN-CR/HY-NL/1 3:MN-WD/HY-NL/1 3:FL-WD/LT-NL/1 3:MN-VO/HY-NL/2 3:HL-VO/LT-NL/2
4:MN-WD/HY-NL   3:MN-LV/HY-NL/1 4:PK-FT/HY-HO   5:FL-IC/HY-CD   2:HL-BN/EX-NL/2 4:FL-WD/EX-NL   3:HL-BN/LT-HO   3:HL-JU/LT-NL/2 3:MN-FT/LT-NL/1 2:FL-JU/HY-NL/3
4:MN-WD/HY-NL   6:SB/HY-NL      3:HL-LV/HY-HO/1 2:MN-BN/LT-HO/1 4:FL-BN/LT-NL   2:FL-LV/LT-NL/1 2:FL-LV/LT-NL/1 3:MN-FT/HY-NL/1 4:FL-WD/HY-CD/1 3:MN-CR/NW-HO/3
5:MN-JU/EX-NL   4:HL-LV/LT-NL   4:HL-JU/HY-HO   3:HL-BN/NW-NL/1 6:FL-IC/EX-CD   5:IN/HY-NL      4:FL-MA/HY-NL/2 2:MN-LV/LT-NL/1 4:FL-IC/HY-NL/1 2:HL-CR/LT-NL/2
5:FL-IC/LT-NL   4:FL-WD/HY-HO   2:MN-BN/LT-NL/1 4:HL-WD/LT-NL   3:FL-CR/LT-NL/1 3:FL-WD/HY-NL/1 2:HL-BN/LT-HO/2 3:HL-LV/LT-NL/1 4:MN-VO/EX-CD/2 2:HL-LV/HY-NL/1
4:HL-LV/HY-NL   4:FL-BN/HY-NL   3:HL-WD/LT-NL/1 5:FL-IC/HY-NL   3:HL-CR/HY-CD/1 5:IN/LT-NL/1    3:HL-VO/HY-NL/1 2:FL-LV/EX-HO/3 3:MN-WD/EX-NL/2 1:HL-WD/HY-NL/4
4:FL-LV/HY-CD   4:FL-LV/LT-HO   4:PK-LV/HY-NL   4:IN/LT-NL/1    3:PK-BN/HY-HO/1 3:FL-FT/LT-CD/2 3:MN-VO/EX-NL/1 3:FL-JU/HY-HO/1 5:FL-MA/EX-HO/2 2:FL-LV/NW-HO/4
4:MN-WD/LT-HO   3:HL-VO/LT-NL/1 4:MN-FT/HY-NL   2:FL-WD/HY-HO/1 3:SB/EX-NL/3    3:HL-FT/HY-NL/1 3:MN-FT/LT-NL/2 3:PK-LV/HY-NL/1 3:HL-JU/LT-HO/2 2:HL-CR/LT-HO/4
4:FL-BN/HY-NL   4:MN-FT/HY-NL   3:FL-FT/HY-NL/1 3:MN-FT/HY-NL/1 4:HL-WD/EX-HO   3:FL-FT/LT-CD/1 4:FL-IC/HY-NL/1 4:HL-FT/EX-CD/1 2:HL-CR/HY-NL/1 1:HL-LV/HY-NL/2
5:SB/EX-NL      3:HL-WD/HY-NL   4:HL-LV/LT-HO   3:HL-LV/HY-HO/1 4:FL-IC/HY-NL/1 4:FL-IC/LT-NL/1 4:SF/HY-NL/1    4:MN-JU/EX-NL/1 3:HL-VO/HY-HO/1 3:HL-FT/HY-NL/1
5:FL-MA/EX-NL   4:FL-JU/LT-NL   4:HL-JU/LT-HO   4:HL-LV/LT-HO   3:FL-WD/LT-NL/1 2:MN-LV/LT-NL/1 3:HL-WD/LT-HO   3:MN-FT/NW-NL/1 4:HL-FT/EX-HO/2 2:MN-BN/HY-NL/2
4:FL-JU/LT-NL   4:FL-WD/HY-CD   3:HL-BN/LT-CD/1 4:FL-BN/HY-CD   3:HL-FT/EX-NL/1 4:MN-LV/HY-NL   3:PK-BN/LT-NL/1 3:FL-WD/LT-CD/1 2:HL-CR/EX-NL/2 1:FL-LV/LT-CD/3
3:HL-BN/HY-NL   5:MN-FT/EX-CD   3:HL-CR/HY-NL/1 3:MN-CR/HY-HO/1 5:FL-CR/EX-CD   4:FL-WD/LT-NL   3:FL-FT/HY-HO/1 3:HL-FT/LT-CD/1 4:HL-FT/EX-HO/1 2:FL-CR/LT-CD/3
4:MN-CR/HY-NL   3:MN-BN/LT-NL   3:PK-CR/LT-CD/1 3:FL-BN/EX-NL/1 4:FL-MA/EX-NL/1 3:PK-CR/HY-HO/1 2:MN-BN/EX-NL/2 4:MN-JU/HY-NL/1 2:HL-BN/HY-NL/1 3:FL-MA/HY-HO/4
3:MN-LV/EX-NL/1 4:MN-BN/EX-NL   4:MN-FT/EX-NL   3:MN-VO/EX-NL/1 2:HL-WD/HY-HO/1 3:HL-LV/EX-NL/1 4:HL-VO/EX-NL/1 2:FL-LV/LT-NL/1 3:FL-WD/HY-NL/2 3:FL-LV/EX-HO/1
`;

function cellOf(printed: string, row: number, column: number): Row<'habitats'> {
  const [level, environ = '', climate = '', urban = 0] = printed.toLowerCase().split(/[:/]/);
  const [gravity = '', temperature = ''] = climate.split('-');
  return { row, column, level: Number(level), environ, gravity, temperature, urban: Number(urban) };
}

export const habitats: Tables['habitats'] = {
  title: 'Habitat Table',
  source: 'reconstructed',
  note: 'Seven of the 180 cells are damaged in the transcription and have been restored. By row and column: −2/4, 1/4, 2/7, 4/1, 6/9, 12/6 and 12/10.',
  rows: PRINTED.trim()
    .split('\n')
    .flatMap((line, row) =>
      line.split(/ +/).map((cell, column) => cellOf(cell, FIRST_ROW + row, column + 1)),
    ),
};
