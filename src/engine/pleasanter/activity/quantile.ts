/** By nearest rank, so that it is one of the values. They are in ascending order. */
export const quantile = (ascending: ArrayLike<number>, share: number): number | null =>
  ascending[Math.max(0, Math.ceil(share * ascending.length) - 1)] ?? null;

export const median = (values: ArrayLike<number>): number | null =>
  quantile(Float64Array.from(values).sort(), 0.5);
