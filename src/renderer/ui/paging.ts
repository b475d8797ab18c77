export const pageSize = 100;

/** Where the page that holds a position begins. */
export const pageStart = (position: number): number => position - (position % pageSize);
