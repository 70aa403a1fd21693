import { type Configuration, type Settings, settingsFrom } from '../core/settings';
import { type ClientCapabilities, type Connection, DidChangeConfigurationNotification } from './protocol';

const SECTION = 'gridworld';

type Section = Configuration & { readonly checkRequirements?: unknown };

/** Hands over the settings now, and whenever they change. Call it once the client is initialized. */
export function followSettings(
  connection: Connection,
  { workspace }: ClientCapabilities,
  initializationOptions: unknown,
  use: (settings: Settings, checksRequirements: boolean) => void,
): void {
  let lastSent = ourPartOf(initializationOptions);

  async function update(): Promise<void> {
    const asked: unknown =
      workspace?.configuration &&
      (await connection.workspace.getConfiguration(SECTION).catch(() => undefined));
    const section = ourPartOf(asked) ?? lastSent;
    use(settingsFrom(section), section?.checkRequirements !== false);
  }

  connection.onDidChangeConfiguration(({ settings }) => {
    lastSent = ourPartOf(settings) ?? lastSent;
    void update().then(() =>
      Promise.allSettled([
        workspace?.inlayHint?.refreshSupport && connection.languages.inlayHint.refresh(),
        workspace?.codeLens?.refreshSupport && connection.sendRequest('workspace/codeLens/refresh'),
      ]),
    );
  });
  if (workspace?.didChangeConfiguration?.dynamicRegistration) {
    connection.client
      .register(DidChangeConfigurationNotification.type, { section: SECTION })
      .catch(() => undefined);
  }
  void update();
}

/** Editors send our settings under their section's name or bare, and some send other tools' settings too. */
function ourPartOf(sent: unknown): Section | undefined {
  const { [SECTION]: section, ...bare } = (sent ?? {}) as Section & { [SECTION]?: Section };
  const { blockedActor, robotPosition, decided } = bare.rules ?? {};
  const isOurs =
    (blockedActor ?? robotPosition ?? decided ?? bare.stepLimit ?? bare.checkRequirements) !== undefined;
  return section ?? (isOurs ? bare : undefined);
}
