import { create } from 'qrcode';

/** The blank modules that a reader needs round the code. */
const QUIET = 4;

/** A QR code as SVG: the path of its dark modules, and a view box that leaves a margin. */
export function qrDrawing(text: string): { path: string; viewBox: string } {
  const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
  const squares = Array.from(data, (dark, at) =>
    dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  const whole = size + 2 * QUIET;
  return { path: squares.join(''), viewBox: `${-QUIET} ${-QUIET} ${whole} ${whole}` };
}
