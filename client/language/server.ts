import { commands, type ExtensionContext, type LogOutputChannel, window, workspace } from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions, StaticFeature } from 'vscode-languageclient';
import { serveFiles, syncCpp, watchForSolution } from './cpp';
import { isGridworld, LANGUAGE_IDS } from './ids';

/** Each entry of the extension reaches the server in its own way. */
export type ClientFactory = (id: string, name: string, options: LanguageClientOptions) => BaseLanguageClient;

/** Which of this editor's commands the server's code lenses and completions may use, and that it reads files. */
const EXPERIMENTAL = {
  commands: ['gridworld.runSimulation', 'gridworld.openPreview', 'editor.action.triggerSuggest'],
  readsFiles: true,
};

/** Runs the language server from the moment that a Gridworld document, or a solution's C++, is open. */
export class LanguageServer {
  private client: BaseLanguageClient | undefined;
  private channel: LogOutputChannel | undefined;
  private hasSeenSolution = false;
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
      watchForSolution(() => this.serveSolutions()),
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

  private serveSolutions(): void {
    void this.inTurn(() => {
      this.hasSeenSolution = true;
      if (this.client?.isRunning()) syncCpp(this.client);
      return Promise.resolve();
    });
    void this.startIfNeeded();
  }

  private startIfNeeded(): Promise<void> {
    return this.inTurn(async () => {
      if (this.client || !(this.hasSeenSolution || workspace.textDocuments.some(isGridworld))) return;
      this.client = this.createClient('gridworld', 'Gridworld', clientOptions(this.log));
      this.client.registerFeature(this.ownFeature(this.client));
      serveFiles(this.client);
      await this.client.start();
      this.log.info('The language server has started.');
    });
  }

  /** The client initializes its features again when it restarts a server that crashed. */
  private ownFeature(client: BaseLanguageClient): StaticFeature {
    return {
      fillClientCapabilities: (capabilities) => void (capabilities.experimental = EXPERIMENTAL),
      initialize: () => void (this.hasSeenSolution && syncCpp(client)),
      getState: () => ({ kind: 'static' }),
      clear() {},
    };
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
