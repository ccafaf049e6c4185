import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { idOf } from '@/lib/language/ids';
import { withNewTable } from '@/lib/language/new-table';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { goTo } from '../pack/place';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { useWriting } from './context';

function NewTableForm({ close }: { close(): void }): ReactNode {
  const { draft } = useWriting();
  const [name, setName] = useState('');
  const [dice, setDice] = useState('');
  const [error, setError] = useState<Refusal | null>(null);
  function add(): void {
    try {
      draft.change(withNewTable(draft.text, name.trim(), dice.trim()));
      close();
      setTimeout(() => goTo([idOf(name)]));
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      setError(refusal);
    }
  }
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <TextField
        label="Name"
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <TextField
        label="Dice"
        hint="Such as 2d6 or d66. Leave it empty for a table to choose from."
        value={dice}
        onChange={({ target }) => setDice(target.value)}
      />
      <ErrorNotice error={error} />
      <Button type="submit" look="primary">
        Add it
      </Button>
    </form>
  );
}

export function NewTable(): ReactNode {
  return (
    <Modal
      trigger={
        <Button small>
          <Plus /> Add a table
        </Button>
      }
      title="Add a table"
      description="You can then paste its rows. A step in the text uses it by name."
    >
      {(close) => <NewTableForm close={close} />}
    </Modal>
  );
}
