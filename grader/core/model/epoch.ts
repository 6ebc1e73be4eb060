/** Where the fixed clock starts, in every sandbox. */
export const EPOCH = Date.UTC(2024, 0, 1);
