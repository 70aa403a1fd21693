import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile, untilProblems } from './support/documents';

const { Position, Range } = vscode;

// Each has problems, whose arrival shows that the server has the file.
const WORLD = 'rows 10\ncols 10\nrabbit 3,4 FOX 10 10\nHOLE 1 10\nBUSJ 9 1\n';
const ROBOT = 'MAP 2 3\n__G\nD__\nROBOT 0 0 EAST\nMOVE 2\nROTATE 90\n';

describe('Language features', () => {
  let world: vscode.TextDocument;
  let robot: vscode.TextDocument;
  let round = 0;
  const ask = <Answer>(provider: string, { uri }: vscode.TextDocument, ...args: unknown[]) =>
    vscode.commands.executeCommand<Answer[]>(`vscode.execute${provider}Provider`, uri, ...args);

  beforeEach(async () => {
    robot = await openFile(`features-${++round}.robot`, ROBOT);
    await untilProblems(robot.uri, 1);
    await vscode.commands.executeCommand('workbench.action.keepEditor');
    world = await openFile(`features-${round}.world`, WORLD);
    await untilProblems(world.uri, 2);
  });
  afterEach(closeAll);

  it('applies a quick fix', async () => {
    const [fix] = await ask<vscode.CodeAction>('CodeAction', world, new Range(4, 0, 4, 4), 'quickfix', 1);
    await vscode.workspace.applyEdit(fix.edit!);
    assert.equal(world.lineAt(4).text, 'BUSH 9 1');
  });

  it('fixes all', async () => {
    await vscode.commands.executeCommand('editor.action.fixAll');
    await untilProblems(world.uri, 1);
    assert.match(world.getText(), /rabbit 3 4.*BUSJ 9 1/s);
  });

  it('formats', async () => {
    await vscode.commands.executeCommand('editor.action.formatDocument');
    assert.equal(world.getText(), 'ROWS 10\nCOLS 10\nRABBIT 3 4\nFOX 10 10\nHOLE 1 10\nBUSJ 9 1\n');
  });

  it('completes a direction', async () => {
    const { items } = await vscode.commands.executeCommand<vscode.CompletionList>(
      'vscode.executeCompletionItemProvider',
      robot.uri,
      new Position(3, 10),
    );
    const labels = items.map(({ label }) => (typeof label === 'string' ? label : label.label));
    assert.equal(labels.filter((label) => /^(NORTH|SOUTH|EAST|WEST)/.test(label)).length, 8);
  });

  it('tells the fate of an actor in a hover', async () => {
    const [{ contents }] = await ask<vscode.Hover>('Hover', world, new Position(2, 2));
    assert.match((contents[0] as vscode.MarkdownString).value, /step 7/);
  });

  it('hints at where the robot is', async () => {
    const hints = await ask<vscode.InlayHint>('InlayHint', robot, new Range(0, 0, 6, 0));
    assert.match(String(hints.at(-1)!.label), /0,2 facing South/);
  });

  it('has the outcome in a code lens', async () => {
    const lenses = await ask<vscode.CodeLens>('CodeLens', world);
    const titles = lenses.map(({ command }) => command!.title);
    assert.deepEqual(titles, ['Run simulation', 'Rabbit got away at step 7', 'Run my program on this file']);
  });

  it('outlines and folds the map and the commands', async () => {
    const names = (await ask<vscode.DocumentSymbol>('DocumentSymbol', robot)).map(({ name }) => name);
    assert.ok(names.includes('Map') && names.includes('Commands'), names.join());
    const folds = await ask<vscode.FoldingRange>('FoldingRange', robot);
    assert.deepEqual([folds[0].start, folds[0].end], [0, 2]);
  });
});
