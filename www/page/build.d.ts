// What the build writes into the page and its worker.

/** A hash of the page's files. */
declare const VERSION: string;
/** The files that the worker keeps, and how it knows each to be of this version. */
declare const FILES: { path: string; integrity?: string; mentions?: string[] }[];
