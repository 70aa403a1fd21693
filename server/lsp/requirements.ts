import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type Checker, isCpp, type Remark, solutionOf, type SourceFile } from '../requirements';
import { type Client, clientOf } from './client';
import { CppFiles } from './cpp-files';
import type { FileReader, Host } from './host';
import {
  type Connection,
  type Diagnostic,
  DiagnosticSeverity,
  DidChangeWatchedFilesNotification,
} from './protocol';
import { rangeOf } from './source';

const MOST_SQUIGGLES = 200;
const WATCHED = '**/*.{h,H,hpp,hh,hxx,cpp,CPP,cc,cxx}';

interface OpenFile {
  readonly document: TextDocument;
  readonly file: SourceFile;
  /** The paths that its squiggles were made from. */
  dependsOn: readonly string[];
}

export function isCppDocument({ languageId, uri }: TextDocument): boolean {
  return languageId === 'cpp' || (isCpp(uri) && !languageId.startsWith('gridworld'));
}

/** Publishes the broken requirements of the open C++ files. No other feature answers for those. */
export class Requirements {
  private readonly open = new Map<string, OpenFile>();
  private readonly files: CppFiles;
  private readonly stale = new Set<string>();
  private isPublishing = false;
  private checker: Promise<Checker> | undefined;
  /** Undefined until the client has sent its settings. */
  private isOn: boolean | undefined;
  client: Client = clientOf({});

  constructor(
    private readonly connection: Connection,
    private readonly host: Host,
  ) {
    const editor: FileReader = {
      list: (uri) => connection.sendRequest('gridworld/listFolder', { uri }),
      read: (uri) => connection.sendRequest('gridworld/readFile', { uri }),
    };
    const reader = (): FileReader => (this.client.readsFiles ? editor : (host.disk ?? editor));
    this.files = new CppFiles({ list: (uri) => reader().list(uri), read: (uri) => reader().read(uri) });
    connection.onDidChangeWatchedFiles(() => this.readAgain());
  }

  configure(isOn: boolean): void {
    this.isOn = isOn;
    this.refresh(this.open.keys());
  }

  changed(document: TextDocument): void {
    const before = this.open.get(document.uri);
    const file = this.files.update(document);
    this.open.set(document.uri, { document, file, dependsOn: before?.dependsOn ?? [] });
    if (!before) return this.readAgain();
    const dependents = [...this.open].filter(([, { dependsOn }]) => dependsOn.includes(file.path));
    this.refresh([document.uri, ...dependents.map(([uri]) => uri)]);
  }

  closed(uri: string): void {
    if (!this.open.delete(uri)) return;
    this.files.close(uri);
    this.readAgain();
  }

  /** Not every editor watches files, so opening or closing one also counts as news from the disk. */
  private readAgain(): void {
    this.files.forgetSaved();
    this.refresh(this.open.keys());
  }

  private refresh(uris: Iterable<string>): void {
    for (const uri of uris) this.stale.add(uri);
    if (!this.isPublishing && this.isOn !== undefined) void this.publishStale();
  }

  private async publishStale(): Promise<void> {
    this.isPublishing = true;
    for (const uri of this.stale) {
      this.stale.delete(uri);
      await this.publish(uri).catch((error: Error) =>
        this.connection.console.error(error.stack ?? error.message),
      );
    }
    this.isPublishing = false;
  }

  private async publish(uri: string): Promise<void> {
    const open = this.open.get(uri);
    if (!open) return;
    const around = this.isOn ? await this.files.around(open.file) : undefined;
    open.dependsOn = around?.map(({ path }) => path) ?? [];
    const solution = around && solutionOf(open.file, around);
    const checker = solution && (await (this.checker ??= this.start()));
    // It was changed or closed meanwhile.
    if (this.open.get(uri) !== open) return;

    const { document } = open;
    const diagnostics = checker ? squigglesIn(open, checker.remarks(solution)) : [];
    await this.connection.sendDiagnostics({ uri, version: document.version, diagnostics });
  }

  private start(): Promise<Checker> {
    if (this.client.watchesFiles) {
      this.connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
        .catch(() => undefined);
    }
    return this.host.loadChecker();
  }
}

function squigglesIn({ document, file }: OpenFile, remarks: readonly Remark[]): Diagnostic[] {
  return remarks
    .flatMap(({ id, kind, message, place }) =>
      kind === 'wrong' && place?.path === file.path
        ? {
            range: rangeOf(document, place),
            severity: DiagnosticSeverity.Error,
            code: id,
            source: 'gridworld',
            message,
          }
        : [],
    )
    .slice(0, MOST_SQUIGGLES);
}
