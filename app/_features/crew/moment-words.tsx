import type { ReactNode } from 'react';
import type { LifeMoment } from '@/lib/views/crew';
import { ToneMark } from '../ui/tone';

/** What happened: the story's words, or else the roll and its result. */
export function MomentWords({ moment: { story, title, outcome, tone } }: { moment: LifeMoment }): ReactNode {
  return (
    <>
      <ToneMark tone={tone} bare /> {story.join(' ') || `${title}: ${outcome}`}
    </>
  );
}
