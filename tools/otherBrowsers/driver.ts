/** Small, since every pixel is drawn in software. */
export const WINDOW_PX = { width: 900, height: 640 } as const;
export const PATIENCE_MS = 90_000;

/** The little that the checks need of a browser. Keys and clicks reach the page as a person's do. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page. */
  evaluate<Value>(expression: string): Promise<Value>;
  press(character: string): Promise<void>;
  click(xPx: number, yPx: number): Promise<void>;
  /** Gives a file to the page's file input. */
  giveFile(path: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

export interface Launch {
  /** Where the browser's program, or its driver's, is installed. */
  program: string;
  /** It names a virtual screen, and a home folder that is thrown away. */
  env: Record<string, string>;
  siteUrl: string;
}
