import { commands, type ExtensionContext, type LogOutputChannel, window, workspace } from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions, StaticFeature } from 'vscode-languageclient';
import { isGridworld, LANGUAGE_IDS } from './ids';

/** Each entry of the extension reaches the server in its own way. */
export type ClientFactory = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

/** Tells the server which of this editor's commands its code lenses and completions may use. */
const DECLARE_COMMANDS: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = {
      commands: ['gridworld.runSimulation', 'gridworld.openPreview', 'editor.action.triggerSuggest'],
    };
  },
  initialize() {},
  getState: () => ({ kind: 'static' }),
  clear() {},
};

/** Runs the language server from the moment that a Gridworld document is open. */
export class LanguageServer {
  private client: BaseLanguageClient | undefined;
  private channel: LogOutputChannel | undefined;
  /** A client that is starting cannot be stopped, so starts and stops take turns. */
  private lastTurn = Promise.resolve();

  constructor(
    private readonly context: ExtensionContext,
    private readonly createClient: ClientFactory,
  ) {
    context.subscriptions.push(
      commands.registerCommand('gridworld.restartServer', () => this.restart()),
      commands.registerCommand('gridworld.showLog', () => this.log.show()),
      workspace.onDidOpenTextDocument(() => this.startIfNeeded()),
    );
    void this.startIfNeeded();
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      const { client } = this;
      this.client = undefined;
      if (client?.isRunning()) await client.dispose();
    });
  }

  private restart(): Promise<void> {
    void this.stop();
    return this.startIfNeeded();
  }

  private startIfNeeded(): Promise<void> {
    return this.inTurn(async () => {
      if (this.client || !workspace.textDocuments.some(isGridworld)) return;
      this.client = this.createClient('gridworld', 'Gridworld', clientOptions(this.log));
      this.client.registerFeature(DECLARE_COMMANDS);
      await this.client.start();
      this.log.info('The language server has started.');
    });
  }

  private inTurn(action: () => Promise<void>): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(action).catch((error: Error) => this.log.error(error)));
  }

  private get log(): LogOutputChannel {
    if (!this.channel) {
      this.channel = window.createOutputChannel('Gridworld', { log: true });
      this.context.subscriptions.push(this.channel);
    }
    return this.channel;
  }
}

function clientOptions(outputChannel: LogOutputChannel): LanguageClientOptions {
  return {
    // No scheme is named, so untitled documents and virtual workspaces are served too.
    documentSelector: Object.values(LANGUAGE_IDS).map((language) => ({ language })),
    outputChannel,
    middleware: {
      // The old side of a diff would put problems that have been mended back in the list.
      handleDiagnostics: (uri, diagnostics, next) => next(uri, uri.scheme === 'git' ? [] : diagnostics),
    },
  };
}
