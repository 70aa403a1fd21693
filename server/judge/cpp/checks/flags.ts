import type { Compiler } from '../compiler';

/** `sanitizer` needs AddressSanitizer, `guards` only our own runtime, and `none` is a plain build. */
export type Checks = 'sanitizer' | 'guards' | 'none';

export const canFillVariables = ({ family, version }: Compiler): boolean =>
  version >= (family === 'gcc' ? 12 : 11);

export const findsMissingReturns = ({ family, version }: Compiler): boolean =>
  family === 'clang' || version >= 8;

/** Checks that stop a program only for a misuse of memory, and leave other undefined behaviour alone. */
export function flagsFor(checks: Checks, compiler: Compiler, fill: 'pattern' | 'zero'): string[] {
  if (checks === 'none') return [];
  const { family, version } = compiler;
  // Some versions of addr2line take DWARF 5's lines for those of another file.
  const flags = ['-gdwarf-4', family === 'clang' ? '-gline-tables-only' : '-g1'];
  if (canFillVariables(compiler)) flags.push(`-ftrivial-auto-var-init=${fill}`);
  // Each function then starts with a call of the runtime, which fills its part of the stack.
  else if (family === 'gcc' && process.platform === 'linux' && process.arch === 'x64')
    flags.push('-Xpreprocessor', '-p', '-mfentry', '-fno-pie', '-DGRIDWORLD_FILLS_FRAMES');
  if (family === 'clang' && fill === 'zero' && version < 16)
    flags.push('-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang');

  if (checks === 'sanitizer') {
    // The sanitizer's own stack would hold what the fill does not reach.
    const options = `detect_stack_use_after_return=${Number(canFillVariables(compiler))}`;
    flags.push('-fsanitize=address', `-DGRIDWORLD_SANITIZED="${options}"`);
    // The build with zeros is also the one that is let go on after a misuse.
    if (fill === 'zero' && (family === 'clang' || version >= 6)) flags.push('-fsanitize-recover=address');
  }
  if (family === 'clang') {
    flags.push('-fsanitize=array-bounds,return');
    if (checks === 'guards') flags.push('-fno-sanitize-link-runtime');
  } else if (version >= 5) {
    // The runtime has the handlers. Passed this way, the flag does not make GCC link a library that MinGW lacks.
    flags.push('-Xpreprocessor', `-fsanitize=${version >= 6 ? 'bounds-strict' : 'bounds'},return`);
  }

  // A DLL would not use our operator new.
  if (process.platform === 'win32') flags.push('-static');
  // Addresses are then those in the file, and older sanitizers do not clash with where newer kernels load a program.
  if (process.platform === 'linux' && (family === 'clang' || version >= 6)) flags.push('-no-pie');
  return flags;
}
