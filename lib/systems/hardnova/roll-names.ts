import { CHAPTERS } from './chapters';

const PARTS: Record<string, string> = { count: 'number of rolls', category: 'kind', result: 'result' };

export function rollName(step: string): string {
  const [id, part = '', , again] = step.split('/');
  const chapter = Object.values(CHAPTERS).find((each) => each.id === id);
  return `${chapter?.title}: ${PARTS[part] ?? `roll ${part}`}${again ? `, repeat ${again}` : ''}`;
}
