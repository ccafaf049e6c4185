import type { CardJob } from './card';
import type { PdfJob } from './pdf';

export const pdf = async (job: PdfJob): Promise<Uint8Array> => (await import('./pdf')).renderPdf(job);

export const card = async (job: CardJob): Promise<string> => (await import('./card')).renderCard(job);
