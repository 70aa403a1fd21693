import type { JSX } from 'preact';
import type { Position } from '../../server/core/board';
import { pictureOf } from '../canvas/painter';
import type { Theme } from '../canvas/theme';
import type { Session } from '../session';
import { Button } from './button';
import type { View } from './view';
import { ZoomButtons } from './zoom';

export async function exportPicture(session: Session, theme: Theme): Promise<void> {
  const scene = session.sceneAt(session.clock.step);
  if (!scene) return;
  const png = await pictureOf(scene, { theme, letters: session.state.letters });
  session.host.postMessage({ type: 'savePicture', png });
}

interface ToolbarProps {
  readonly session: Session;
  readonly theme: Theme;
  readonly view: View;
  readonly focus: Position | undefined;
}

export function Toolbar({ session, theme, view, focus }: ToolbarProps): JSX.Element {
  const { state, presenter, host } = session;
  return (
    <div class="toolbar row" role="group" aria-label="View">
      <Button
        name="Draw"
        icon="edit"
        labelled
        pressed={state.drawing}
        disabled={!session.canDraw}
        onClick={() => session.setDrawing(!state.drawing)}
      />
      <Button
        name="Trails"
        icon="graph-line"
        labelled
        pressed={state.trails}
        onClick={() => session.update({ trails: !state.trails })}
      />
      <Button
        name="Characters"
        icon="text-size"
        labelled
        pressed={state.letters}
        onClick={() => session.update({ letters: !state.letters })}
      />
      <span class="spacer" />
      <ZoomButtons view={view} focus={focus} />
      <Button
        name="Export as PNG"
        icon="device-camera"
        disabled={!presenter.grid}
        onClick={() => void exportPicture(session, theme)}
      />
      <Button
        name="Lock to this file"
        icon={state.locked ? 'lock' : 'unlock'}
        pressed={state.locked}
        onClick={() => host.postMessage({ type: 'toggleLock' })}
      />
    </div>
  );
}
