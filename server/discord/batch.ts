import { counted } from '@/lib/words';
import { CONTENT_LIMIT, type Message } from './webhook';

/** A line of Markdown. Neighbours with the same heading share it. Together the two fit in a message. */
interface Line {
  heading: string;
  line: string;
}

/** A mention is a message of its own, so that no message may mention more than one person. */
export type Item = Line | Required<Message>;

const MOST_LINES = 100;

/** One campaign's items that are not yet posted. */
export class Batch {
  #lines: Line[] = [];
  /** One for each person, however often they were called. */
  #mentions = new Map<string, Message>();
  #dropped = 0;

  get isEmpty(): boolean {
    return this.#lines.length + this.#mentions.size === 0 && this.#dropped === 0;
  }

  add(items: readonly Item[]): void {
    for (const item of items) {
      if ('mentions' in item) this.#mentions.set(item.mentions, item);
      else this.#lines.push(item);
    }
    this.#dropped += this.#lines.splice(MOST_LINES).length;
  }

  /** Takes as many lines as fit in one message, and then every mention. */
  take(): Message[] {
    const messages = [{ content: this.#takeLines() }, ...this.#mentions.values()];
    this.#mentions.clear();
    return messages.filter(({ content }) => content);
  }

  #takeLines(): string {
    const [first] = this.#lines;
    if (!first) {
      if (this.#dropped === 0) return '';
      const message = `Too much happened at once, so ${counted(this.#dropped, 'line')} went unposted. Muster has the whole record.`;
      this.#dropped = 0;
      return message;
    }
    let message = '';
    let heading: string | undefined;
    for (let item: Line | undefined = first; item; item = this.#lines[0]) {
      const longer = `${message}${item.heading === heading ? '' : `${item.heading}\n`}- ${item.line}\n`;
      if (longer.length > CONTENT_LIMIT && item !== first) break;
      [message, heading] = [longer, item.heading];
      this.#lines.shift();
    }
    return message.trimEnd();
  }
}
