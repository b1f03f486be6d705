// What the build writes into the page and its worker.

/** A hash of the page's files. */
declare const VERSION: string;
/** The files that the worker keeps. */
declare const FILES: string[];
