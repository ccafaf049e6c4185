import { getDocumentProxy } from 'unpdf';

/** Each page as a reader's program finds it: its size, its runs of text with their places, and its links. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, width: length, fontName, transform: [, , , , x, y] }) => ({
        text: str,
        x,
        y,
        length,
        fontName,
      }));
    pages.push({ width, height, runs, links: (await page.getAnnotations()).map(({ url }) => url) });
  }
  return {
    pages,
    text: squashed(pages.flatMap(({ runs }) => runs.filter(inBody).map(({ text }) => text)).join('')),
  };
}

/** Above the running foot. */
export const inBody = ({ y }) => y > 40;

/** A line may break at any space, so texts are compared without them. */
export const squashed = (text) => String(text).replace(/\s/g, '');
