import type { ComponentChildren, JSX } from 'preact';
import type { Sprite } from '../canvas/scene';
import { urlOf } from '../canvas/sprites';
import { Icon, type IconName } from './icon';

export function Picture({ of }: { of: Sprite }): JSX.Element {
  return <img class="picture" src={urlOf(of)} alt="" draggable={false} />;
}

interface ButtonProps {
  readonly name: string;
  readonly onClick: () => void;
  readonly icon?: IconName;
  readonly keys?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Whether the name is written beside the icon, where there is room. */
  readonly labelled?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A disabled button stays focusable, so that stepping to the end does not drop the keyboard's place. */
export function Button({
  name,
  onClick,
  icon,
  keys,
  pressed,
  disabled,
  labelled,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={rest.class}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={disabled}
      title={keys ? `${name} (${keys})` : name}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {rest.children}
      {labelled && <span class="label">{name}</span>}
    </button>
  );
}
