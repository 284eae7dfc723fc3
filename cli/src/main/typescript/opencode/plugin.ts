import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import { Conversations } from "./conversations.ts";
import { findNextTurn } from "./next-turn.ts";
import type { ToolOutcome, ToolUse } from "./tools.ts";

const CLAIM = Symbol.for("turnfmt.claim");

/** The entry point, called by the loader that `turnfmt install opencode` writes. */
export function createHooks({ client, directory }: PluginInput, launcher: string): Hooks {
  // Installed for both the user and the project, the plugin is loaded twice, with the same client.
  if (process.env.TURNFMT_DISABLE === "1" || CLAIM in client) return {};
  Object.assign(client, { [CLAIM]: true });

  /** Not stderr, which would garble OpenCode's screen. */
  function warn(message: string): void {
    void Promise.allSettled([
      client.app.log({ body: { service: "turnfmt", level: "warn", message } }),
      client.tui.showToast({ body: { title: "turnfmt", variant: "warning", message } }),
    ]);
  }

  /** Keeps errors from OpenCode, where one would replace a tool's result or end the run. */
  function guarded<Arguments extends unknown[], Result>(hook: (...args: Arguments) => Result | Promise<Result>) {
    return async (...args: Arguments): Promise<Result | undefined> => {
      try {
        return await hook(...args);
      } catch (error) {
        warn(`turnfmt: ${error}`);
        return undefined;
      }
    };
  }

  const conversations = new Conversations(launcher, directory, warn);
  const beforeTool = guarded((sessionId: string, use: ToolUse) => conversations.findOrOpen(sessionId).beforeTool(use));
  return {
    "tool.execute.before": async (input, { args }) => {
      const refusal = await beforeTool(input.sessionID, { ...input, args });
      if (refusal) throw new Error(refusal);
    },
    "tool.execute.after": guarded(async (input, output) => {
      const outcome: ToolOutcome = output ?? {};
      const conversation = conversations.findOrOpen(input.sessionID);
      await conversation.afterTool(input, outcome);
      const subAgent = input.tool === "task" && conversations.find(outcome.metadata?.sessionId ?? "");
      if (subAgent) await conversation.takeOverFrom(subAgent);
    }),
    "experimental.session.compacting": guarded(({ sessionID }) => conversations.find(sessionID)?.beforeCompaction()),
    "experimental.chat.messages.transform": guarded(async (_input, { messages }) => {
      const sessionId = messages.at(-1)?.info.sessionID;
      if (sessionId) await conversations.findOrOpen(sessionId).beforeRequest(messages);
    }),
    // OpenCode does not wait for this hook, but the session's next call waits for the settle.
    event: guarded(async ({ event }) => {
      if (event.type === "session.idle") {
        const { sessionID } = event.properties;
        await conversations.find(sessionID)?.settle(() => findNextTurn(client, sessionID));
      }
      if (event.type === "session.deleted") await conversations.close(event.properties.info.id);
    }),
    dispose: guarded(() => conversations.closeAll()),
  };
}
