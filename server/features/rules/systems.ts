import { artOf, type Art } from '@/lib/engine/art';
import { topLevelOf } from '@/lib/engine/starting-level';
import type { Pack } from '@/lib/engine/pack';
import { packCaveats, type SourceMark } from '@/lib/packs/marks';
import type { System } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';

/** A system as a page knows it: its declarations, without its code or its pack. */
export interface SystemView extends Pick<
  System,
  'id' | 'name' | 'summary' | 'credit' | 'hue' | 'chapters' | 'houseRules' | 'presets'
> {
  art: Art;
  caveats: SourceMark[];
  /** The highest starting level, in a game that has levels. */
  topLevel?: number;
  /** Whether its rules are a game file that the GM writes. */
  ownGame?: true;
}

export function systemView(system: System, pack: Pack = system.pack): SystemView {
  const { id, name, summary, credit, hue, chapters, houseRules, presets } = system;
  const caveats = packCaveats(system, pack);
  return {
    id,
    name,
    summary,
    credit,
    hue,
    chapters,
    houseRules,
    presets,
    art: artOf(system),
    caveats,
    topLevel: topLevelOf(system),
    ...(system.describedBy && { ownGame: true }),
  };
}

/** What a list of campaigns shows of a game. */
export type Look = Pick<SystemView, 'name' | 'hue' | 'art'>;

/** What a campaign stores of a GM's own game, so that no list need read its file. */
export const storedLook = ({ describedBy, name, hue, art }: System): string | null =>
  describedBy ? JSON.stringify({ name, hue, art }) : null;

export function lookOf({ system, gameLook }: { system: string; gameLook: string | null }): Look {
  const game = gameLook ? (JSON.parse(gameLook) as Pick<System, keyof Look>) : findSystem(system);
  return { name: game.name, hue: game.hue, art: artOf(game) };
}
