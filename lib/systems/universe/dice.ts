export const D10 = [10] as const;
export const D100 = [100] as const;
