import { resolve } from "node:path";
import type { ToolCall, ToolResult } from "../serve/protocol.ts";

/** A call of one of OpenCode's tools. */
export interface ToolUse {
  tool: string;
  callID: string;
  args: Record<string, unknown> | undefined;
}

/** What a tool gave back. That of an MCP server has none of these members. */
export interface ToolOutcome {
  output?: string;
  metadata?: {
    /** Of `bash`. */
    exit?: number | null;
    /** Of `apply_patch`. */
    files?: { filePath: string; movePath?: string }[];
    /** Of `task`: the sub-agent's session. */
    sessionId?: string;
  };
}

/** Translates a call into the engine's tools. */
export function callsOf({ tool, callID, args = {} }: ToolUse, directory: string): ToolCall[] {
  switch (tool) {
    case "write":
    case "edit":
    case "multiedit":
      return typeof args.filePath === "string" ? [edit(callID, resolve(directory, args.filePath))] : [];
    case "apply_patch":
      return [{ id: callID, tool: "edit", input: { patch: args.patchText } }];
    case "bash":
      return [{ id: callID, tool, input: { command: changeDirectory(args.workdir, directory) + args.command } }];
    default:
      return [{ id: callID, tool, input: args }];
  }
}

/** Translates a finished call. OpenCode reports no tool that failed, except for a shell command. */
export function resultsOf(use: ToolUse, { output = "", metadata }: ToolOutcome, directory: string): ToolResult[] {
  const calls =
    use.tool === "apply_patch" && metadata?.files
      ? metadata.files.map(({ filePath, movePath }) =>
          movePath
            ? edit(use.callID, resolve(directory, movePath), { movedFrom: resolve(directory, filePath) })
            : edit(use.callID, resolve(directory, filePath)),
        )
      : callsOf(use, directory);
  // Only a shell command's output can name files; that of other tools may be huge.
  const outcome = use.tool === "bash" ? { output, isError: metadata?.exit !== 0 } : { output: "", isError: false };
  return calls.map((call) => ({ ...call, ...outcome }));
}

function edit(callID: string, path: string, move: { movedFrom?: string } = {}): ToolCall {
  return { id: `${callID}:${path}`, tool: "edit", input: { path, ...move } };
}

function changeDirectory(workdir: unknown, directory: string): string {
  const target = typeof workdir === "string" ? resolve(directory, workdir) : directory;
  return target === directory ? "" : `cd '${target.replaceAll("'", "'\\''")}' && `;
}
