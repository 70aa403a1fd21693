import type { ExtensionContext } from 'vscode';
import { registerNewFiles } from './language/new-file';

export function activate(context: ExtensionContext): void {
  registerNewFiles(context);
}
