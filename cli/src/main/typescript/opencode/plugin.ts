import type { Hooks, PluginInput } from "@opencode-ai/plugin";
import { Conversations } from "./conversations.ts";
import type { ToolOutcome } from "./tools.ts";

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
  function guarded<Arguments extends unknown[]>(hook: (...args: Arguments) => unknown) {
    return async (...args: Arguments): Promise<void> => {
      try {
        await hook(...args);
      } catch (error) {
        warn(`turnfmt: ${error}`);
      }
    };
  }

  const conversations = new Conversations(launcher, directory, warn);
  return {
    "tool.execute.before": guarded((input, { args }) =>
      conversations.findOrOpen(input.sessionID).beforeTool({ ...input, args }),
    ),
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
      if (event.type === "session.idle") await conversations.find(event.properties.sessionID)?.settle();
      if (event.type === "session.deleted") await conversations.close(event.properties.info.id);
    }),
    dispose: guarded(() => conversations.closeAll()),
  };
}
