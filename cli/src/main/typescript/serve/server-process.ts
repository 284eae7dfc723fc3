import { Connection } from "./connection.ts";

/** A settle may run several whole-project checks, of two minutes each. */
const DEFAULT_TIMEOUT_MS = 600_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The one `turnfmt serve` that any number of sessions share. */
export class ServerProcess {
  readonly #launcher: string;
  #connection: Connection | undefined;

  /** @param launcher the path of the `turnfmt` program */
  constructor(launcher: string) {
    this.#launcher = launcher;
  }

  /** Starts the server unless it is running. */
  connect(): Connection {
    if (!this.#connection?.isAlive) this.#connection = new Connection(this.#launcher, timeoutMs());
    return this.#connection;
  }

  stop(): void {
    this.#connection?.close();
  }
}

function timeoutMs(): number {
  const configured = Number(process.env.TURNFMT_HOST_TIMEOUT_MS);
  return configured > 0 ? Math.min(configured, LONGEST_TIMER_MS) : DEFAULT_TIMEOUT_MS;
}
