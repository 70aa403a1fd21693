/** As GNU's linker, LLVM's and Apple's put it. Apple's lists the names under a line of their own. */
const MISSING =
  /undefined reference to [`'](.+)'|undefined symbol: (.+)|^ +"(.+)", referenced from|^ +(\S.*), referenced from/;
const DOUBLED = /multiple definition of [`'](.+?)'(?:;|$)|duplicate symbol(?:: (.+)| '?(.+?)'? in:)$/;
const MAIN = /^_?(main|WinMain(@16)?)$/;

/** The linker's errors in plain words, each once. */
export function readLinkErrors(output: string): string[] {
  const symbolIn = (line: string, pattern: RegExp): string | undefined =>
    pattern.exec(line)?.slice(1).find(Boolean);
  const messages = output.split(/\r?\n/).flatMap((line) => {
    const missing = symbolIn(line, MISSING);
    if (missing && MAIN.test(missing))
      return 'There is no main(). Write one, or add the .cpp file that has it.';
    if (missing)
      return `${plainName(missing)} is used but never defined. Write its body, or check that its name, its class and its parameters match the declaration.`;
    const doubled = symbolIn(line, DOUBLED);
    return doubled
      ? `${plainName(doubled)} is defined more than once. Keep its definition in one .cpp file, and only declare it in a header.`
      : [];
  });
  return [...new Set(messages)];
}

/** `string`, where the linker spells out the template behind it. */
function plainName(symbol: string): string {
  return symbol
    .replace(/std::(__cxx11::|__1::)?|\[abi:\w+\]/g, '')
    .replace(/basic_string<char, char_traits<char>, allocator<char> ?>/g, 'string')
    .replace(/basic_(\w+)<char, char_traits<char> ?>/g, '$1');
}
