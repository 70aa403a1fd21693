import type { ExtensionContext } from 'vscode';
import { claimPlainText } from './claim';
import { registerNewFiles } from './new-file';
import { type ClientFactory, LanguageServer } from './server';

export function registerLanguages(context: ExtensionContext, createClient: ClientFactory): LanguageServer {
  claimPlainText(context);
  registerNewFiles(context);
  return new LanguageServer(context, createClient);
}
