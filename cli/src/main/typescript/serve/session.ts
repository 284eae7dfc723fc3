import { Backlog } from "./backlog.ts";
import { type Connection, TimeoutError } from "./connection.ts";
import type { FlushReason, Opened, Report, SessionMethods, ToolCall, ToolResult } from "./protocol.ts";
import type { ServerProcess } from "./server-process.ts";

/** How many servers are started without any of them completing a flush. */
const MAX_FRUITLESS_STARTS = 3;

export interface SessionOptions {
  serverProcess: ServerProcess;
  /** The name that `turnfmt log` shows. */
  host: string;
  cwd: string;
  /** Whether the host vouches for the project's config as it is now. Asked each time a server starts. */
  vouches(): boolean;
  /** Tells the person of trouble with the server, once for each kind. */
  warn(text: string): void;
}

interface Server {
  connection: Connection;
  opened: Opened;
}

/**
 * One conversation's session with the server. Calls run one at a time, in order, and never reject: one that
 * fails warns and gives `undefined`. A server that dies is replaced, and the new one is told the backlog.
 */
export class Session {
  readonly #options: SessionOptions;
  readonly #backlog: Backlog;
  readonly #warnings = new Set<string>();
  #server: Server | undefined;
  #fruitlessStarts = 0;
  #isOver = false;
  #lastCall: Promise<unknown> = Promise.resolve();
  /** Reports of flushes that replaying caused (`flushOn: "edit"`). They join the next report. */
  #replayed: Report[] = [];

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#backlog = new Backlog(options.cwd);
  }

  open(): Promise<Opened | undefined> {
    return this.#inOrder(() => this.#withServer(async ({ opened }) => opened));
  }

  /** Records the person's trust in the project. */
  async trust(): Promise<void> {
    await this.#inOrder(() => this.#request("trust", {}));
  }

  /** Gives a report if the call is about to stage or commit, which causes a settle. */
  toolCall(call: ToolCall): Promise<Report | undefined> {
    return this.#inOrder(async () => this.#flushed((await this.#request("toolCall", call))?.report, "settle"));
  }

  toolResult(result: ToolResult): Promise<Report | undefined> {
    return this.#inOrder(async () => {
      const reply = await this.#request("toolResult", result);
      this.#backlog.addResult(result);
      return this.#flushed(reply?.report, "turn");
    });
  }

  async touch(paths: string[]): Promise<void> {
    await this.#inOrder(async () => {
      await this.#request("touch", { paths });
      this.#backlog.addPaths(paths);
    });
  }

  flush(reason: FlushReason): Promise<Report | undefined> {
    return this.#inOrder(async () => this.#flushed(await this.#request("flush", { reason }), reason));
  }

  /** Settles a last time. Later calls do nothing. */
  close(): Promise<Report | undefined> {
    return this.#inOrder(async () => {
      const mayHaveWork = this.#server?.connection.isAlive || !this.#backlog.isEmpty;
      const report = mayHaveWork ? await this.#request("close", {}) : undefined;
      this.#isOver = true;
      return this.#flushed(report, "settle");
    });
  }

  #inOrder<T>(call: () => Promise<T>): Promise<T | undefined> {
    const outcome = this.#lastCall.then(() => (this.#isOver ? undefined : call())).catch((error) => this.#warn(error));
    this.#lastCall = outcome;
    return outcome;
  }

  #request<Method extends keyof SessionMethods>(method: Method, params: SessionMethods[Method]["params"]) {
    return this.#withServer((server) => send(server, method, params));
  }

  async #withServer<T>(action: (server: Server) => Promise<T>): Promise<T | undefined> {
    for (;;) {
      try {
        return await action(this.#server?.connection.isAlive ? this.#server : await this.#start());
      } catch (error) {
        if (this.#server?.connection.isAlive) return this.#warn(error);
        if (this.#fruitlessStarts >= MAX_FRUITLESS_STARTS) {
          this.#isOver = true;
          return this.#warn(error, "Formatting is off for the rest of this session.");
        }
        // Trying again at once would keep the agent waiting as long again.
        if (error instanceof TimeoutError) return this.#warn(error, "Its files stay queued.");
      }
    }
  }

  async #start(): Promise<Server> {
    this.#fruitlessStarts++;
    const { serverProcess, host, cwd } = this.#options;
    const connection = serverProcess.connect();
    const opened = await connection.request<Opened>("open", {
      cwd,
      host,
      trusted: this.#options.vouches() || undefined,
    });
    const server = { connection, opened };
    await this.#replay(server);
    this.#server = server;
    return server;
  }

  async #replay(server: Server): Promise<void> {
    const { paths, results } = this.#backlog;
    // What the last server refused, this one will refuse too. That must not cost the rest.
    const passOverRefusal = (error: unknown): undefined => {
      if (!server.connection.isAlive) throw error;
    };
    await Promise.all(paths.map((path) => send(server, "touch", { paths: [path] }).catch(passOverRefusal)));
    for (const result of results) {
      const reply = await send(server, "toolResult", result).catch(passOverRefusal);
      if (reply?.report) this.#replayed.push(reply.report);
    }
  }

  #flushed(latest: Report | undefined, reason: FlushReason): Report | undefined {
    if (!latest) return undefined;
    const report = this.#replayed.splice(0).reduceRight((later, earlier) => merge(earlier, later), latest);
    this.#fruitlessStarts = 0;
    this.#backlog.flushed(report, reason);
    return report;
  }

  #warn(error: unknown, consequence = ""): undefined {
    const text = `turnfmt: ${error instanceof Error ? error.message : error}. ${consequence}`.trim();
    if (!this.#warnings.has(text)) this.#options.warn(text);
    this.#warnings.add(text);
  }
}

function send<Method extends keyof SessionMethods>(
  { connection, opened }: Server,
  method: Method,
  params: SessionMethods[Method]["params"],
): Promise<SessionMethods[Method]["result"]> {
  return connection.request(method, { ...params, session: opened.session });
}

function merge(earlier: Report, later: Report): Report {
  return {
    changed: [...earlier.changed, ...later.changed],
    unchanged: [...earlier.unchanged, ...later.unchanged],
    skipped: [...earlier.skipped, ...later.skipped],
    failures: [...earlier.failures, ...later.failures],
    message: [earlier.message, later.message].filter(Boolean).join("\n\n") || null,
    hold: later.hold,
    notices: [...earlier.notices, ...later.notices],
    status: later.status ?? earlier.status,
  };
}
