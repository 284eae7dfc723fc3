import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Autoformat } from "./autoformat.ts";
import { BatonCommands } from "./baton/commands.ts";
import { registerCommands } from "./commands.ts";
import { warn } from "./display.ts";
import { claimSession } from "./event-bus.ts";
import { registerRenderers } from "./transcript.ts";

type Handler<Event, Result> = (event: Event, ctx: ExtensionContext) => Result | Promise<Result>;

/** The entry point, called by the loader that `turnfmt install pi` writes. */
export function register(pi: ExtensionAPI, launcher: string): void {
  if (process.env.TURNFMT_DISABLE === "1") return;
  const baton = new BatonCommands(pi, launcher);
  let releaseClaim: (() => void) | undefined;
  let autoformat: Autoformat | undefined;

  async function start(_event: unknown, ctx: ExtensionContext): Promise<undefined> {
    releaseClaim ??= claimSession(pi.events);
    if (!releaseClaim) return;
    // Only the copy that holds the claim registers commands, or Pi would number them.
    baton.register();
    registerCommands(pi, launcher, (text) => autoformat?.tellModel(text));
    autoformat ??= new Autoformat(launcher, pi, ctx);
    // A person can type while the server starts. A program may use the event bus at once.
    if (ctx.mode !== "tui") await autoformat.opened;
  }

  async function stop(_event: unknown, ctx: ExtensionContext): Promise<undefined> {
    const closing = autoformat?.close(ctx);
    releaseClaim?.();
    releaseClaim = autoformat = undefined;
    await Promise.all([closing, baton.stop()]);
  }

  registerRenderers(pi);
  pi.on("session_start", guarded(start));
  pi.on(
    "before_agent_start",
    guarded((_event, ctx) => autoformat?.beforeAgentStart(ctx)),
  );
  pi.on(
    "tool_call",
    guarded((event, ctx) => autoformat?.toolCall(event, ctx)),
  );
  pi.on(
    "tool_result",
    guarded((event, ctx) => autoformat?.toolResult(event, ctx)),
  );
  pi.on(
    "tool_execution_end",
    guarded((event) => autoformat?.toolExecutionEnd(event)),
  );
  pi.on(
    "turn_end",
    guarded((event, ctx) => autoformat?.turnEnd(event, ctx)),
  );
  pi.on(
    "agent_before_settle",
    guarded((event, ctx) => autoformat?.beforeSettle(event, ctx)),
  );
  pi.on(
    "agent_settled",
    guarded((_event, ctx) => autoformat?.settle(ctx)),
  );
  pi.on("session_shutdown", guarded(stop));
}

/** Keeps errors from Pi, where one in `tool_call` would block the tool. */
function guarded<Event, Result>(handler: Handler<Event, Result>) {
  return async (event: Event, ctx: ExtensionContext): Promise<Result | undefined> => {
    try {
      return await handler(event, ctx);
    } catch (error) {
      warn(ctx, `turnfmt: ${error}`);
      return undefined;
    }
  };
}
