import { useMutation } from '@tanstack/react-query';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { ErrorNotice } from '../ui/notice';
import { portraitPath } from '../character/labels';
import { Portrait } from '../sheet/sheet-body';
import { useCommandSender } from '../character/use-command-sender';

/** The middle square of a picture, as a small JPEG in base64. */
async function scaled(file: File): Promise<string> {
  const source = await createImageBitmap(file).catch(() => {
    throw new Error('This browser cannot read that file as a picture. Try a PNG or a JPEG.');
  });
  const crop = Math.min(source.width, source.height);
  const side = Math.min(crop, LIMITS.portraitSide);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = Object.assign(canvas.getContext('2d')!, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, side, side);
  pen.drawImage(source, (source.width - crop) / 2, (source.height - crop) / 2, crop, crop, 0, 0, side, side);
  return canvas.toDataURL('image/jpeg', 0.88).replace(/^.*,/, '');
}

export function PortraitField({ character }: { character: CharacterView }): ReactNode {
  const sender = useCommandSender(character.id);
  const input = useRef<HTMLInputElement>(null);
  const setPortrait = (picture: string | null): Promise<boolean> =>
    sender.send((api) => api.sheet.setPortrait.mutate({ characterId: character.id, picture }));
  const change = useMutation({ mutationFn: async (file: File) => setPortrait(await scaled(file)) });
  const path = portraitPath(character);
  return (
    <div className="mb-4 space-y-2">
      <div className="flex items-center gap-4">
        {path && <Portrait src={path} className="size-20" />}
        <div className="flex flex-wrap gap-2">
          <Button small busy={change.isPending} onClick={() => input.current?.click()}>
            <ImagePlus /> {path ? 'Change portrait' : 'Add a portrait'}
          </Button>
          {path && (
            <Confirm
              trigger={
                <Button small look="quiet">
                  <Trash2 /> Remove portrait
                </Button>
              }
              title="Remove this portrait?"
              description="Muster keeps no copy. To have it back, you will need the picture itself."
              action="Remove it"
              busy={sender.busy}
              run={() => setPortrait(null)}
            >
              <Portrait src={path} className="size-20" />
              <ErrorNotice error={sender.error} />
            </Confirm>
          )}
        </div>
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) change.mutate(target.files[0]);
          // Reset the input, or choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
      <ErrorNotice error={change.error ?? sender.error} />
    </div>
  );
}
