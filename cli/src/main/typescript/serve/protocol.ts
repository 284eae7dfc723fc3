// The parts of the `turnfmt serve` protocol that adapters use. docs/protocol.md describes all of it.

export interface Report {
  changed: string[];
  unchanged: string[];
  skipped: { path: string; reason: string }[];
  failures: { files: string[] }[];
  /** For the model. */
  message: string | null;
  /** For the model, with which a commit is refused or one more turn is asked for. */
  hold: string | null;
  /** For the person. */
  notices: string[];
  status: string | null;
}

export interface ConfigIssue {
  file: string;
  line: number;
  key: string;
  message: string;
}

export interface Opened {
  session: string;
  issues: ConfigIssue[];
  trusted: boolean;
  projectRoot: string;
  hasChains: boolean;
  eventBusMutationChannel: { enabled: boolean; channel: string };
}

export interface ToolCall {
  id: string;
  tool: string;
  input: unknown;
}

export interface ToolResult extends ToolCall {
  output: string;
  isError: boolean;
}

export type FlushReason = "turn" | "settle";

/** The methods that act on an open session, without their `session` parameter. */
export interface SessionMethods {
  toolCall: { params: ToolCall; result: { report?: Report } };
  toolResult: { params: ToolResult; result: { report?: Report } };
  touch: { params: { paths: string[] }; result: object };
  trust: { params: object; result: object };
  flush: { params: { reason: FlushReason }; result: Report };
  close: { params: object; result: Report };
}

/** What the person is told of a hold. */
export const HELD_COMMIT = "turnfmt: Held the commit, so that the agent can mend new errors.";
export const HELD_END_OF_RUN = "turnfmt: Asked for one more turn, so that the agent can mend new errors.";

/** What a report has to tell the model, in the order in which it should hear it. */
export function textsForModel(report: Report | undefined): string[] {
  return [report?.message ?? [], report?.hold ?? []].flat();
}

export function describeIssues(issues: ConfigIssue[]): string {
  return ["turnfmt config:", ...issues.map(describeIssue)].join("\n");
}

function describeIssue({ file, line, key, message }: ConfigIssue): string {
  return [line > 0 ? `${file}:${line}` : file, key, message].filter(Boolean).join(": ");
}
