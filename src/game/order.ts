/** The `order` of the built-in behaviours. What is stood on comes before what stands on it, and a pin after its bodies. */
export const ORDER = { sensor: -5, platform: -4, body: -3, rope: -2, enemy: -1, pin: 1 } as const;
