import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { withEntry } from '@/lib/packs/edit';
import { itemsOf } from '@/lib/packs/tree';
import { entryName } from '@/lib/packs/words';
import { LIMITS } from '@/lib/limits';
import { Button } from '../ui/button';
import { Select, TextField } from '../ui/field';
import { Modal } from '../ui/modal';
import { asksName } from './grid';
import type { ListProps } from './lists';
import { goTo } from './place';
import { useEditor } from './use-editing';

/** Adds a row to a table, blank or as a copy, and goes to it. */
export function NewRow({ list }: ListProps): ReactNode {
  const { workbook, apply } = useEditor();
  const [name, setName] = useState('');
  const [source, setSource] = useState('');
  const rows = itemsOf(list.value);
  function add(): void {
    apply(withEntry(workbook, list.path, name.trim(), source ? Number(source) : undefined));
    setName('');
    setTimeout(() => goTo([...list.path, rows.length]));
  }
  const trigger = (
    <Button small look="primary" onClick={asksName(list) ? undefined : add}>
      <Plus /> Add a row
    </Button>
  );
  if (!asksName(list)) return trigger;
  return (
    <Modal
      trigger={trigger}
      title={`Add to ${workbook.titleOf(String(list.path[0]))}`}
      description="A copy brings along all that belongs to its row in other tables."
    >
      {(close) => (
        <form
          className="grid grid-cols-1 gap-3"
          onSubmit={(event) => {
            event.preventDefault();
            close();
            add();
          }}
        >
          <TextField
            label="Name"
            required
            pattern=".*\S.*"
            maxLength={LIMITS.name}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Select label="Start from" value={source} onChange={({ target }) => setSource(target.value)}>
            <option value="">A blank row</option>
            {rows.map((row, index) => (
              <option key={index} value={index}>
                A copy of {entryName(workbook, list.shape, row, index)}
              </option>
            ))}
          </Select>
          <Button type="submit" look="primary">
            Add it
          </Button>
        </form>
      )}
    </Modal>
  );
}
