/** Whatever has the screen. `frame` returns whether it drew in full. */
export interface Session {
  frame(dtS: number): boolean;
  dispose?(): void;
}

/** Loads what a scene needs. What it gives starts the scene, once the one before has been disposed of. */
export type Route<Params, Display> = (
  params: Params,
  display: Display,
) => Promise<(previous: Session | null) => Session>;

export type Routes<Table, Display> = { [Name in keyof Table]: Route<Table[Name], Display> };

interface Destination<Table, Display> {
  name: keyof Table;
  load: (display: Display) => ReturnType<Route<unknown, Display>>;
}

/** Goes between named scenes, one transition at a time. It outlasts the display that they are drawn on. */
export class Router<Table, Display> {
  private session: Session | null = null;
  private wanted: Destination<Table, Display> | null = null;
  /** The display, and the transitions that are queued on it. */
  private attached: { display: Display; queue: Promise<void> } | null = null;

  constructor(
    private readonly routes: Routes<Table, Display>,
    private readonly onFailure: (name: keyof Table, error: unknown) => void,
  ) {}

  /** Of several asked for while one is loading, only the last is opened. */
  go<Name extends keyof Table>(name: Name, params: Table[Name]): void {
    this.wanted = { name, load: (display) => this.routes[name](params, display) };
    this.enqueue(this.wanted);
  }

  /** Opens the latest scene again, on a new display. */
  attach(display: Display): void {
    this.attached = { display, queue: Promise.resolve() };
    if (this.wanted) this.enqueue(this.wanted);
  }

  detach(): void {
    this.attached = null;
    this.endSession();
  }

  frame(dtS: number): boolean {
    return this.session?.frame(dtS) ?? false;
  }

  private enqueue(destination: Destination<Table, Display>): void {
    const { attached } = this;
    if (!attached) return;
    attached.queue = attached.queue.then(async () => {
      if (destination !== this.wanted || attached !== this.attached) return;
      const start = await destination.load(attached.display).catch((error) => {
        if (destination === this.wanted && attached === this.attached)
          this.onFailure(destination.name, error);
      });
      // What was loaded is started even if it is no longer wanted, since only a session can free it.
      if (start && attached === this.attached) this.session = start(this.endSession());
    });
  }

  private endSession(): Session | null {
    const { session } = this;
    this.session = null;
    session?.dispose?.();
    return session;
  }
}
