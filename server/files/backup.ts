import { copyFileSync, existsSync, statSync } from 'node:fs';

/** Copies a file that is about to be replaced to a name that is free, and returns that. */
export function backUp(path: string): string | undefined {
  const earlier = statSync(path, { throwIfNoEntry: false });
  if (!earlier?.isFile() || earlier.size === 0) return undefined;
  let number = 1;
  while (existsSync(`${path}.${number}.bak`)) number++;
  copyFileSync(path, `${path}.${number}.bak`);
  return `${path}.${number}.bak`;
}
