import { readdirSync } from 'node:fs';
import path from 'node:path';
import { extensions, workspace } from 'vscode';

/** VS Code calls this. The bundled test files lie beside it. */
export async function run() {
  // VS Code's guess at a new document's language lands whenever its model has loaded. A test makes its own.
  await workspace.getConfiguration().update('workbench.editor.languageDetection', false, true);
  await extensions.getExtension('gridworld.gridworld')!.activate();
  // Mocha is an ES module, which the Node of an older editor cannot `require`.
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 120_000, failZero: true, forbidOnly: true });
  const files = readdirSync(__dirname).filter((file) => file.endsWith('.test.js'));
  for (const file of files.sort()) mocha.addFile(path.join(__dirname, file));
  await mocha.loadFilesAsync();
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}
