import type { SheetCopy } from '@/lib/views/sheet-copy';

export interface PrintedSheet {
  copy: SheetCopy;
  campaign?: string;
  player?: string;
  notes?: string;
  /** A JPEG in base64. */
  portrait?: string;
  /** Where the QR code leads. A character that no server holds has none. */
  checkUrl?: string;
}
