/** What a page and the worker tell each other. They may be of different releases, so these only grow. */

/** What a page wants kept. */
export interface Wish {
  /** The one that it runs. */
  release: string;
  language: string;
  /** Every file, and not only those `used`. */
  whole: boolean;
  /** The addresses of what it has loaded. */
  used: string[];
}

/** The release that would now open from the cache, or null if the server would be asked. */
export type Kept = string | null;
