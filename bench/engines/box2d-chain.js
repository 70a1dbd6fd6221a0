/** Adds a chain, and sets its friction on each segment: with this binding's `SetMaterials`, a chain has none at all. */
export function addChain(b2, body, def, friction) {
  const segments = b2.b2Chain_GetSegments(b2.b2CreateChain(body, def), def.count);
  for (const segment of segments) b2.b2Shape_SetFriction(segment, friction);
}
