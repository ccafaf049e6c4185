/** How much two texts or lists have in common at their start, and then at their end. */
export function sharedEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

export interface LineChange {
  /** In the text that has it. */
  line: number;
  text: string;
  added: boolean;
}

/**
 * The lines that go and those that come, in one pass. Where both lines come again later in the other text, one has
 * moved: it is shown as going and as coming.
 */
export function lineChanges(from: string, to: string): LineChange[] {
  const [was = [], now = []] = [from, to].map((text) => text.split(/\r?\n/));
  const [head, tail] = sharedEnds(was, now);
  const [oldEnd, newEnd] = [was.length - tail, now.length - tail];
  function finder(lines: string[], end: number): (text: string, from: number) => number {
    const places = new Map<string, number[]>();
    for (let place = end - 1; place >= head; place--)
      if (!places.get(lines[place] ?? '')?.push(place)) places.set(lines[place] ?? '', [place]);
    return (text, start) => {
      const left = places.get(text) ?? [];
      while ((left.at(-1) ?? Infinity) < start) left.pop();
      return (left.at(-1) ?? Infinity) - start;
    };
  }
  const [inOld, inNew] = [finder(was, oldEnd), finder(now, newEnd)];
  const changes: LineChange[] = [];
  for (let [old, next] = [head, head]; old < oldEnd || next < newEnd;) {
    const [going = '', coming = ''] = [was[old], now[next]];
    if (old < oldEnd && next < newEnd && going === coming) [old, next] = [old + 1, next + 1];
    else if (next === newEnd || (old < oldEnd && inNew(going, next) >= inOld(coming, old)))
      changes.push({ line: ++old, text: going, added: false });
    else changes.push({ line: ++next, text: coming, added: true });
  }
  return changes;
}
