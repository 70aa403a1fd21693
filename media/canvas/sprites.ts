import bush from '../sprites/bush.svg';
import caught from '../sprites/catch.svg';
import diamond from '../sprites/diamond.svg';
import escape from '../sprites/escape.svg';
import fox from '../sprites/fox.svg';
import gold from '../sprites/gold.svg';
import hole from '../sprites/hole.svg';
import rabbit from '../sprites/rabbit.svg';
import robot from '../sprites/robot.svg';
import type { Sprite } from './scene';

const DRAWINGS = { rabbit, fox, hole, bush, escape, catch: caught, robot, gold, diamond };

const MAX_BITMAPS = 64;
const images = new Map<string, HTMLImageElement>();
const bitmaps = new Map<string, HTMLCanvasElement>();

export function urlOf(sprite: Sprite): string {
  return DRAWINGS[sprite];
}

export async function loadSprites(): Promise<void> {
  for (const sprite of Object.keys(DRAWINGS) as Sprite[])
    images.set(sprite, Object.assign(new Image(), { src: urlOf(sprite) }));
  await Promise.all([...images.values()].map((image) => new Promise((loaded) => (image.onload = loaded))));
}

/** Drawing an SVG is slow, so each is drawn once for a size in device pixels, and then copied. */
export function bitmapOf(sprite: Sprite, pixels: number): HTMLCanvasElement {
  const key = `${sprite} ${pixels}`;
  let bitmap = bitmaps.get(key);
  if (!bitmap) {
    if (bitmaps.size >= MAX_BITMAPS) bitmaps.clear();
    bitmap = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    bitmap.getContext('2d')!.drawImage(images.get(sprite)!, 0, 0, pixels, pixels);
    bitmaps.set(key, bitmap);
  }
  return bitmap;
}
