// What the build writes into the page and its worker.

/** A hash of the page's files. It is empty while `npm start` serves the scorer and still compiles the rest. */
declare const VERSION: string;
/** The files that the worker keeps, and how it knows each to be of this version. */
declare const FILES: { path: string; hash?: string; mentions?: string[] }[];
/** The scripts that are fetched only when they are first opened, by their paths. */
declare const ON_DEMAND: Record<string, { bytes: number; hash: string }>;
