import { strict } from "./strict.ts";

/** The path of every sound so far. The playground is silent, so tests read this as `playgroundSounds`. */
export const sounds: string[] = [];

export const AudioHelper = strict(
  {
    async play({ src }: { src: string }): Promise<void> {
      sounds.push(src);
    },
  },
  "AudioHelper",
);
