import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function programFolders(): string[] {
  return [process.env.ProgramFiles, process.env['ProgramFiles(x86)']].flatMap((folder) => folder ?? []);
}

/** Where Windows' installers leave g++ without adding it to the PATH, newest compilers first. */
export function installedCompilers(): string[] {
  if (process.platform !== 'win32') return [];
  const { SystemDrive = 'C:', LOCALAPPDATA = '', USERPROFILE = '', ProgramData = '' } = process.env;
  const winget = join(LOCALAPPDATA, 'Microsoft/WinGet/Packages');
  const onDrive = (...names: string[]): string[] => names.map((name) => join(`${SystemDrive}/`, name));
  const homes = [
    ...onDrive('msys64/ucrt64', 'msys64/mingw64', 'mingw64', 'w64devkit'),
    ...namesIn(winget).map((name) => join(winget, name, 'mingw64')),
    join(ProgramData, 'mingw64/mingw64'),
    join(USERPROFILE, 'scoop/apps/mingw/current'),
    ...programFolders().flatMap((folder) =>
      ['CodeBlocks/MinGW', 'Embarcadero/Dev-Cpp/TDM-GCC-64', 'Dev-Cpp/MinGW64'].map((name) =>
        join(folder, name),
      ),
    ),
    ...onDrive('TDM-GCC-64', 'MinGW'),
  ];
  return homes.filter((home) => isAbsolute(home)).map((home) => join(home, 'bin', 'g++'));
}

export function hasVisualStudio(): boolean {
  return programFolders().some((folder) => existsSync(join(folder, 'Microsoft Visual Studio')));
}
