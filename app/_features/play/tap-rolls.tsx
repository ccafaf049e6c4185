import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import type { Sheet, SheetItem } from '@/lib/engine/sheet';
import type { PlayLedgerView } from '@/server/features/play/ledger';
import type { MoveView } from '@/server/features/play/moves';
import { Alarm } from '../character/verification';
import type { ItemRoller } from '../sheet/roll-buttons';
import { AtHand } from './at-hand';
import { holdStill } from './hold-still';
import { ItemDialog, type Opened } from './item-dialog';
import { ResultDock } from './result-dock';
import { REST_MS, usePlayCheck, useRoll, type Chosen, type Rolling } from './use-roll';

interface TapRollsProps extends Rolling {
  actorId: string;
  sheet: Sheet;
  moves: MoveView[];
  ledger: PlayLedgerView;
  behind(item: SheetItem): ReactNode;
  /** Lets the sheet's own items roll here too. */
  ref: Ref<ItemRoller>;
}

/** Rolls a sheet's items at a tap. */
export function TapRolls({ sheet, behind, ref, moves, ledger, ...rolling }: TapRollsProps): ReactNode {
  const check = usePlayCheck(rolling, ledger);
  const roll = useRoll(rolling, ledger, check.takeNonce);
  const [opened, setOpened] = useState<Opened>();
  const [last, setLast] = useState<{ item: SheetItem; opener: HTMLElement }>();
  const rolledAt = useRef(-Infinity);
  useEffect(() => last && holdStill(last.opener), [last]);

  function make(item: SheetItem, opener: HTMLElement, chosen: Chosen): void {
    rolledAt.current = performance.now();
    setLast({ item: { ...item, roll: { move: chosen.move, choices: chosen.choices } }, opener });
    setOpened(undefined);
    roll.make(chosen);
  }
  const roller: ItemRoller = {
    open: (item, opener, side) => setOpened({ item, opener, side }),
    tap(item, opener) {
      if (!item.roll || item.roll.asks) return setOpened({ item, opener, side: 'options' });
      const { move, choices = {} } = item.roll;
      if (!roll.busy && performance.now() - rolledAt.current > REST_MS)
        make(item, opener, { move, choices, label: '' });
    },
  };
  useImperativeHandle(ref, () => roller);

  return (
    <>
      <AtHand sheet={sheet} moves={moves} roller={roller} />
      <ResultDock
        label={last?.item.label}
        roll={roll}
        change={(opener) => last && setOpened({ item: last.item, opener, side: 'options' })}
        close={() => {
          last?.opener.focus({ preventScroll: true });
          setLast(undefined);
        }}
      >
        <Alarm check={check} about="your rolls in play" />
      </ResultDock>
      {opened && (
        <ItemDialog
          {...opened}
          rolling={rolling}
          move={moves.find(({ id }) => id === opened.item.roll?.move)}
          busy={roll.busy}
          behind={opened.item.id && behind(opened.item)}
          roll={(chosen) => make(opened.item, opened.opener, chosen)}
          close={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
