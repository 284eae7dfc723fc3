import type { Hooks } from "@opencode-ai/plugin";

/** The messages of one model request. */
export type History = Parameters<NonNullable<Hooks["experimental.chat.messages.transform"]>>[1]["messages"];

/**
 * What the model is told in one session. OpenCode forgets changes to a request, so each note is put back in the same
 * place in every later one, which keeps the provider's prompt cache valid.
 */
export class Notes {
  readonly #untold: string[] = [];
  readonly #toldByMessageId = new Map<string, string>();

  add(...notes: string[]): void {
    this.#untold.push(...notes);
  }

  takeUntold(): string[] {
    return this.#untold.splice(0);
  }

  /** Writes the earlier notes into a request, and the new ones at its end. */
  writeInto(history: History): void {
    for (const message of history) {
      const note = this.#toldByMessageId.get(message.info.id);
      if (note) append(message, note);
    }
    const last = history.at(-1);
    if (last && this.#untold.length > 0 && append(last, this.#untold.join("\n\n"))) {
      const notes = [this.#toldByMessageId.get(last.info.id) ?? [], this.takeUntold()].flat();
      this.#toldByMessageId.set(last.info.id, notes.join("\n\n"));
    }
  }
}

/** Adds text to a prompt or to a turn's last tool result. Returns false if the message has neither. */
function append({ info, parts }: History[number], text: string): boolean {
  if (info.role === "user") {
    const { id, sessionID } = info;
    parts.push({ type: "text", text, synthetic: true, id: `prt_turnfmt_${id}`, messageID: id, sessionID });
    return true;
  }
  const state = parts.findLast((part) => part.type === "tool")?.state;
  if (state?.status === "completed") state.output += `\n\n${text}`;
  else if (state?.status === "error") state.error += `\n\n${text}`;
  else return false;
  return true;
}
