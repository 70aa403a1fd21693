import type { Command } from 'commander';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('serve the language to an editor')
    .requiredOption('--stdio', 'talk over standard input and output')
    .option('--clientProcessId <id>', 'end when this process does')
    // The server reads its options from the process's arguments as it loads.
    .action(async () => void (await import('../lsp/node')));
}
