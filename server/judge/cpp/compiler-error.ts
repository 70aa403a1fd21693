/** Why there is no compiler to use. */
export type CompilerProblem =
  | { readonly tag: 'missing' | 'onlyVisualStudio' | 'xcodeLicence' }
  | { readonly tag: 'wrongSetting'; readonly setting: string; readonly value: string }
  | {
      readonly tag: 'buildsNothing';
      readonly path: string;
      readonly said: string;
      readonly setting?: string;
    };

const STEPS: Partial<Record<NodeJS.Platform, string>> = {
  win32:
    'Install MSYS2 from msys2.org into C:\\msys64, open "MSYS2 UCRT64" from the Start menu, and run "pacman -S mingw-w64-ucrt-x86_64-gcc" there.',
  darwin: 'Run "xcode-select --install" in Terminal, and wait for it to finish.',
};
const LINUX_STEPS =
  'Install g++: run "sudo apt install g++" on Debian or Ubuntu, or "sudo dnf install gcc-c++" on Fedora.';

/** Its message is one line, with the steps that mend it. */
export class CompilerError extends Error {
  constructor(
    readonly problem: CompilerProblem,
    platform = process.platform,
  ) {
    super(describe(problem, STEPS[platform] ?? LINUX_STEPS));
  }
}

function describe(problem: CompilerProblem, steps: string): string {
  switch (problem.tag) {
    case 'missing':
      return `no C++ compiler was found (g++ or clang++). ${steps}`;
    case 'onlyVisualStudio':
      return `Visual Studio's compiler cannot be used, so add g++ beside it; you can go on writing in Visual Studio. ${steps}`;
    case 'xcodeLicence':
      return 'the compiler will not run until Xcode\'s licence is accepted. Run "sudo xcodebuild -license" in Terminal.';
    case 'wrongSetting':
      return `${problem.setting} is wrong: "${problem.value}" cannot be run as g++ or clang++. Correct it, or leave it out and Gridworld will look for a compiler.`;
    case 'buildsNothing':
      return `${problem.path} cannot build even a small C++ program (${problem.said}). ${problem.setting ? `Check ${problem.setting}.` : steps}`;
  }
}
