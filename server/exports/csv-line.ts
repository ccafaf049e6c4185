import Papa from 'papaparse';

/** Without it, Excel reads UTF-8 in a local code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Papa's own pattern misses full-width signs, a sign after a space, and any text of several lines. */
const FORMULA = /^([\t\r]|\s*[=+\-@＝＋－＠])/;

/** One record, without its line ending. Texts are escaped so that no spreadsheet runs one as a formula. */
export const csvLine = (cells: readonly (string | number | undefined)[]): string =>
  Papa.unparse([cells], {
    escapeFormulae: FORMULA,
    // A spreadsheet that splits on semicolons would otherwise find a formula in the middle of a name.
    quotes: (cell: unknown) => typeof cell === 'string',
  });
