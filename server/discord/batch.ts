import { counted } from '@/lib/words';
import { CONTENT_LIMIT } from './webhook';

/** A line of Markdown. Neighbours with the same heading share it. Together the two fit in a message. */
export interface Item {
  heading: string;
  line: string;
}

const MOST_ITEMS = 100;

/** One campaign's items that are not yet posted. */
export class Batch {
  #items: Item[] = [];
  #dropped = 0;

  get isEmpty(): boolean {
    return this.#items.length === 0 && this.#dropped === 0;
  }

  add(items: readonly Item[]): void {
    this.#items.push(...items);
    this.#dropped += this.#items.splice(MOST_ITEMS).length;
  }

  /** Takes as many as fit in one message. */
  take(): string {
    const [first] = this.#items;
    if (!first) {
      const message = `Too much happened at once, so ${counted(this.#dropped, 'line')} went unposted. Muster has the whole record.`;
      this.#dropped = 0;
      return message;
    }
    let message = '';
    let heading: string | undefined;
    for (let item: Item | undefined = first; item; item = this.#items[0]) {
      const longer = `${message}${item.heading === heading ? '' : `${item.heading}\n`}- ${item.line}\n`;
      if (longer.length > CONTENT_LIMIT && item !== first) break;
      [message, heading] = [longer, item.heading];
      this.#items.shift();
    }
    return message.trimEnd();
  }
}
