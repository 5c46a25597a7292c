// What a build says of itself, as `golf_web.site.app` writes it. Addresses start at the site's root.

/** Part of a gzip file: its address and its size. */
export type Piece = [string, number];

export interface Engine {
  worker: string;
  loader: string;
  glue: string;
  lock: object;
  wasm: Piece[];
  packs: Piece[][];
  numpy: Piece[];
}

export interface Offer {
  version: string;
  engine: Engine;
  /** By `golf serve`, which also plays through a socket. */
  served: boolean;
  /** Its public address, if it was told one. */
  url: string | null;
  /** A static site for share links, where friends could not reach the server. */
  site: string | null;
}

/** What the service worker is told. */
export interface Build {
  version: string;
  page: string;
  manifest: string;
  networkFirst: boolean;
  /** Those to keep for offline play, each with its integrity. */
  files: Record<string, string>;
  /** The caddie's, likewise. They follow the others, unless the browser asks to save data. */
  caddieFiles: Record<string, string>;
}

export interface Failure {
  cause: "unsupported" | "file" | "download" | "crashed";
  detail?: string;
}
