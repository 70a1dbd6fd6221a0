import type { View } from '../../canvas/index.ts';

const COLOR = '#f20089';
/** In CSS px. */
const DOT = 4;
const NORMAL_LENGTH = 10;

/** A dot and a normal for each contact, with the ground and between things. Call it after the View's `draw`. */
export function drawContacts({ world, context, camera }: View): void {
  const [dot, length] = [DOT / camera.scale, NORMAL_LENGTH / camera.scale];
  Object.assign(context, { fillStyle: COLOR, strokeStyle: COLOR, lineWidth: 1 / camera.scale });
  context.beginPath();
  for (const thing of world.things) {
    for (const { x, y, normal } of world.contacts(thing, { things: true })) {
      context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
      context.moveTo(x, y);
      context.lineTo(x + normal.x * length, y + normal.y * length);
    }
  }
  context.stroke();
}
