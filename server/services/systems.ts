import { unpublished, type Pack, type Provenance } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';

/** A system as a page knows it: its declarations, without its code or its pack. */
export interface SystemView extends Pick<
  System,
  'id' | 'name' | 'summary' | 'credit' | 'hue' | 'chapters' | 'houseRules' | 'presets'
> {
  caveats: Provenance[];
}

export function systemView(system: System, pack: Pack = system.pack): SystemView {
  const { id, name, summary, credit, hue, chapters, houseRules, presets } = system;
  const caveats = unpublished(Object.values(pack.tables));
  return { id, name, summary, credit, hue, chapters, houseRules, presets, caveats };
}
