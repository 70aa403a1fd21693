import type { JSX } from 'preact';
import arrowDown from '@vscode/codicons/src/icons/arrow-down.svg' with { type: 'text' };
import arrowUp from '@vscode/codicons/src/icons/arrow-up.svg' with { type: 'text' };
import check from '@vscode/codicons/src/icons/check.svg' with { type: 'text' };
import chevronDown from '@vscode/codicons/src/icons/chevron-down.svg' with { type: 'text' };
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg' with { type: 'text' };
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg' with { type: 'text' };
import circleLarge from '@vscode/codicons/src/icons/circle-large.svg' with { type: 'text' };
import clearAll from '@vscode/codicons/src/icons/clear-all.svg' with { type: 'text' };
import code from '@vscode/codicons/src/icons/code.svg' with { type: 'text' };
import copy from '@vscode/codicons/src/icons/copy.svg' with { type: 'text' };
import dash from '@vscode/codicons/src/icons/dash.svg' with { type: 'text' };
import debugPause from '@vscode/codicons/src/icons/debug-pause.svg' with { type: 'text' };
import debugRestart from '@vscode/codicons/src/icons/debug-restart.svg' with { type: 'text' };
import debugStepBack from '@vscode/codicons/src/icons/debug-step-back.svg' with { type: 'text' };
import debugStepOver from '@vscode/codicons/src/icons/debug-step-over.svg' with { type: 'text' };
import debugStop from '@vscode/codicons/src/icons/debug-stop.svg' with { type: 'text' };
import deviceCamera from '@vscode/codicons/src/icons/device-camera.svg' with { type: 'text' };
import discard from '@vscode/codicons/src/icons/discard.svg' with { type: 'text' };
import edit from '@vscode/codicons/src/icons/edit.svg' with { type: 'text' };
import eraser from '@vscode/codicons/src/icons/eraser.svg' with { type: 'text' };
import error from '@vscode/codicons/src/icons/error.svg' with { type: 'text' };
import goToFile from '@vscode/codicons/src/icons/go-to-file.svg' with { type: 'text' };
import graphLine from '@vscode/codicons/src/icons/graph-line.svg' with { type: 'text' };
import history from '@vscode/codicons/src/icons/history.svg' with { type: 'text' };
import info from '@vscode/codicons/src/icons/info.svg' with { type: 'text' };
import lightbulb from '@vscode/codicons/src/icons/lightbulb.svg' with { type: 'text' };
import lock from '@vscode/codicons/src/icons/lock.svg' with { type: 'text' };
import move from '@vscode/codicons/src/icons/move.svg' with { type: 'text' };
import output from '@vscode/codicons/src/icons/output.svg' with { type: 'text' };
import pass from '@vscode/codicons/src/icons/pass.svg' with { type: 'text' };
import passFilled from '@vscode/codicons/src/icons/pass-filled.svg' with { type: 'text' };
import play from '@vscode/codicons/src/icons/play.svg' with { type: 'text' };
import redo from '@vscode/codicons/src/icons/redo.svg' with { type: 'text' };
import refresh from '@vscode/codicons/src/icons/refresh.svg' with { type: 'text' };
import ruby from '@vscode/codicons/src/icons/ruby.svg' with { type: 'text' };
import save from '@vscode/codicons/src/icons/save.svg' with { type: 'text' };
import saveAs from '@vscode/codicons/src/icons/save-as.svg' with { type: 'text' };
import screenFull from '@vscode/codicons/src/icons/screen-full.svg' with { type: 'text' };
import target from '@vscode/codicons/src/icons/target.svg' with { type: 'text' };
import textSize from '@vscode/codicons/src/icons/text-size.svg' with { type: 'text' };
import unlock from '@vscode/codicons/src/icons/unlock.svg' with { type: 'text' };
import warning from '@vscode/codicons/src/icons/warning.svg' with { type: 'text' };
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg' with { type: 'text' };
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg' with { type: 'text' };

/** Those of VS Code's icons that the page uses. Their whole font would be larger than the rest of it. */
const DRAWINGS = {
  'arrow-down': arrowDown,
  'arrow-up': arrowUp,
  check,
  'chevron-down': chevronDown,
  'chevron-left': chevronLeft,
  'chevron-right': chevronRight,
  'circle-large': circleLarge,
  'clear-all': clearAll,
  code,
  copy,
  dash,
  'debug-pause': debugPause,
  'debug-restart': debugRestart,
  'debug-step-back': debugStepBack,
  'debug-step-over': debugStepOver,
  'debug-stop': debugStop,
  'device-camera': deviceCamera,
  discard,
  edit,
  eraser,
  error,
  'go-to-file': goToFile,
  'graph-line': graphLine,
  history,
  info,
  lightbulb,
  lock,
  move,
  output,
  pass,
  'pass-filled': passFilled,
  play,
  redo,
  refresh,
  ruby,
  save,
  'save-as': saveAs,
  'screen-full': screenFull,
  target,
  'text-size': textSize,
  unlock,
  warning,
  'zoom-in': zoomIn,
  'zoom-out': zoomOut,
};

export type IconName = keyof typeof DRAWINGS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <span
      class={`codicon codicon-${name}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: DRAWINGS[name] }}
    />
  );
}
