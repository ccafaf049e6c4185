import { useState, type ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';

const AMOUNTS = Array.from({ length: 20 }, (_, index) => index + 1);

export interface Way {
  sign: 1 | -1;
  title: string;
}

/** Changes a track by any amount, and by a usual one at a single tap. The first way is chosen to begin with. */
export function AmountPad({ ways, step }: { ways: readonly Way[]; step(by: number): void }): ReactNode {
  const [chosen, choose] = useState(0);
  const [typed, setTyped] = useState('');
  const { sign = 1, title = '' } = ways[chosen] ?? {};
  return (
    <div className="space-y-4">
      <div role="radiogroup" aria-label="Which way" className="grid auto-cols-fr grid-flow-col gap-1.5">
        {ways.map((way, index) => (
          <label key={way.sign} className="option tile flex-row gap-2 px-3 font-medium">
            <input type="radio" name="way" checked={index === chosen} onChange={() => choose(index)} />
            {way.title}
          </label>
        ))}
      </div>
      <div className="grid grid-cols-5 gap-1.5">
        {AMOUNTS.map((amount) => (
          <Button key={amount} className="px-0! font-mono" onClick={() => step(sign * amount)}>
            {sign < 0 ? '−' : '+'}
            {amount}
          </Button>
        ))}
      </div>
      <form
        className="flex items-end gap-2 *:first:flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          step(sign * Number(typed));
        }}
      >
        <TextField
          label="Another amount"
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={LIMITS.total}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">{title}</Button>
      </form>
    </div>
  );
}
