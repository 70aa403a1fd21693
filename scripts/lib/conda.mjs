import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cache, fail, isFile, run, which } from './shell.mjs';

export const findConda = () => which('micromamba', 'mamba', 'conda');

/** Installs one package from conda-forge in the cache, once, and returns its folder. */
export function installFromConda(name, spec, platform) {
  const home = path.join(cache, name);
  const finished = path.join(home, 'installed');
  if (isFile(finished)) return home;

  const conda =
    findConda() ?? fail(`This needs ${spec} from conda-forge. Install micromamba, then run it again.`);
  console.log(`Installing ${spec} in ${home}…`);
  rmSync(home, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const env = { ...process.env, ...(platform && { CONDA_SUBDIR: platform }) };
  run(conda, ['create', '-qy', '-p', home, '--override-channels', '-c', 'conda-forge', spec], { env });
  writeFileSync(finished, '');
  return home;
}
