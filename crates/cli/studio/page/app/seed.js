/** Short enough to be read off a command line and typed again. */
export const randomSeed = () => Math.floor(Math.random() * 1_000_000);
