import type { PluginInput } from "@opencode-ai/plugin";

/** The commands whose work is over when a session goes idle: nobody would see a later turn. */
const ENDING_AT_IDLE = ["run", "acp"];

/** Starts a turn with a text for the model. */
export type NextTurn = (text: string) => Promise<void>;

/** OpenCode waits for no hook at the end of a run, so all that can extend one is a prompt to the idle session. */
export async function findNextTurn(client: PluginInput["client"], id: string): Promise<NextTurn | undefined> {
  if (ENDING_AT_IDLE.some((command) => process.argv.includes(command))) return undefined;
  const session = await client.session.get({ path: { id }, throwOnError: true });
  // A sub-agent's parent has gone on already.
  if (session.data.parentID) return undefined;

  const latest = await client.session.messages({ path: { id }, query: { limit: 1 }, throwOnError: true });
  const answer = latest.data[0]?.info;
  // Else the run failed, was stopped, or the person has sent another prompt.
  if (answer?.role !== "assistant" || answer.finish !== "stop" || answer.error) return undefined;

  const prompt = await client.session.message({ path: { id, messageID: answer.parentID }, throwOnError: true });
  if (prompt.data.info.role !== "user") return undefined;
  const { agent, model, system } = prompt.data.info;
  // The SDK's types do not know of variants.
  const { variant } = model as { variant?: string };
  return async (text) => {
    const body = { agent, model, variant, system, parts: [{ type: "text" as const, text, synthetic: true }] };
    await client.session.promptAsync({ path: { id }, body, throwOnError: true });
  };
}
