import { TextDocument } from 'vscode-languageserver-textdocument';
import { DEFAULT_SETTINGS, type Settings } from '../core/settings';
import { type Client, clientOf } from './client';
import { diagnostics } from './diagnostics';
import { type Connection, TextDocuments } from './protocol';
import { isCppDocument, type Requirements } from './requirements';
import { type Source, sourceOf } from './source';

/** A file that takes longer than this to analyse first lets in the edits that have queued up meanwhile. */
const INSTANT_MS = 25;
const QUEUE_MS = 2;

interface OpenFile {
  /** Undefined from a change until somebody asks. */
  source?: Source;
  analysisMs: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** The open games, each with its current analysis and published diagnostics. C++ documents are handed on. */
export class Workspace {
  private readonly documents = new TextDocuments(TextDocument);
  private readonly files = new Map<string, OpenFile>();
  /** Undefined until the client has sent them: the defaults could call a correct ROBOT line wrong. */
  private settings: Settings | undefined;
  client: Client = clientOf({});

  constructor(
    private readonly connection: Connection,
    requirements: Requirements,
  ) {
    this.documents.onDidOpen(({ document }) => {
      if (!isCppDocument(document)) this.files.set(document.uri, { analysisMs: 0 });
    });
    this.documents.onDidChangeContent(({ document }) =>
      isCppDocument(document) ? requirements.changed(document) : this.refresh(document.uri),
    );
    this.documents.onDidClose(({ document: { uri } }) => {
      clearTimeout(this.files.get(uri)?.timer);
      this.files.delete(uri);
      requirements.closed(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    this.documents.listen(connection);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    for (const uri of this.files.keys()) this.refresh(uri);
  }

  source(uri: string): Source | undefined {
    const file = this.files.get(uri);
    const document = this.documents.get(uri);
    if (file && document && !file.source) {
      const started = Date.now();
      file.source = sourceOf(document, this.settings ?? DEFAULT_SETTINGS, this.client);
      file.analysisMs = Date.now() - started;
    }
    return file?.source;
  }

  private refresh(uri: string): void {
    const file = this.files.get(uri);
    if (!file) return;
    file.source = undefined;
    clearTimeout(file.timer);
    if (file.analysisMs <= INSTANT_MS) this.publish(uri);
    else file.timer = setTimeout(() => this.publish(uri), QUEUE_MS);
  }

  private publish(uri: string): void {
    const source = this.settings && this.source(uri);
    if (source)
      void this.connection.sendDiagnostics({
        uri,
        version: source.document.version,
        diagnostics: diagnostics(source),
      });
  }
}
