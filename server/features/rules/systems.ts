import { artOf, type Art } from '@/lib/engine/art';
import { topLevelOf } from '@/lib/engine/starting-level';
import type { Pack } from '@/lib/engine/pack';
import { packCaveats, type SourceMark } from '@/lib/packs/marks';
import type { System } from '@/lib/engine/system';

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
