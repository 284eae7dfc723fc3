import type { Readable } from "node:stream";

/** Hands over each complete line. Not node:readline, which also breaks lines at U+2028 inside a JSON string. */
export function onLines(stream: Readable, receive: (line: string) => void): void {
  let partialLine = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = (partialLine + text).split("\n");
    partialLine = lines.pop() ?? "";
    for (const line of lines) receive(line);
  });
}

/** A line that is no JSON, such as the banner of a Java agent, is passed over. */
export function parseLine<Message>(line: string): Message | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}
