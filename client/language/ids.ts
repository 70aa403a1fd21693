import type { TextDocument } from 'vscode';

export const LANGUAGE_IDS = { world: 'gridworld-world', robot: 'gridworld-robot' } as const;

export function isGridworld(document: TextDocument): boolean {
  return document.languageId === LANGUAGE_IDS.world || document.languageId === LANGUAGE_IDS.robot;
}
