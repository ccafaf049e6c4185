import { Keyboard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RollView } from '@/lib/views/turn';
import { CommandNotice } from '../character/command-notice';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { FacesField } from '../ui/faces-field';
import { Modal } from '../ui/modal';

interface TypedDiceProps {
  rolls: RollView[];
  sender: CommandSender;
  /** Resolves to whether the server accepted the rolls. */
  give(rolls: { step: string; faces: number[] }[]): Promise<boolean>;
}

export function TypedDice({ rolls, sender, give }: TypedDiceProps): ReactNode {
  const [typed, setTyped] = useState<Record<string, string[]>>({});
  const given = rolls.map(({ step }) => ({ step, faces: (typed[step] ?? []).map(Number) }));
  return (
    <Modal
      trigger={
        <Button small look="quiet">
          <Keyboard /> Type in physical dice
        </Button>
      }
      title="Your own dice"
      description="Roll them at the table and type what they show. They are marked as typed wherever they appear."
    >
      {(close) => (
        <form
          className="grid gap-4"
          onSubmit={async (event) => {
            event.preventDefault();
            if (await give(given)) close();
          }}
        >
          {rolls.map(({ step, name, title, dice, reading }) => (
            <FacesField
              key={step}
              label={name ?? title}
              dice={dice}
              reading={reading}
              faces={typed[step] ?? []}
              onChange={(faces) => setTyped({ ...typed, [step]: faces })}
            />
          ))}
          <CommandNotice sender={sender} />
          <Button type="submit" look="primary" busy={sender.busy}>
            Enter these dice
          </Button>
        </form>
      )}
    </Modal>
  );
}
