import { commands, type ExtensionContext, window } from 'vscode';

const INVITED = 'invited.v1';

/** VS Code opens a walkthrough only after an install from its Marketplace, so newcomers are invited once. */
export function registerWalkthrough({ extension, globalState, subscriptions }: ExtensionContext): void {
  async function open(): Promise<void> {
    // VS Code reads the extensions' walkthroughs only once its Welcome page has been opened.
    await commands.executeCommand('workbench.action.openWalkthrough');
    await commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#getStarted`);
  }

  subscriptions.push(commands.registerCommand('gridworld.getStarted', open));
  if (globalState.get(INVITED)) return;

  void globalState.update(INVITED, true);
  void window
    .showInformationMessage('Gridworld is installed. A short tour shows what it can do.', 'Get started')
    .then((choice) => choice && open());
}
