// A scripted stand-in for a model API, for driving real agent CLIs in tests.
//
//   node scripted-model.mjs SCRIPT.json LOG.jsonl    (prints the port on stdout)
//
// SCRIPT is a list of turns, or { turns, match?, sideText? }. A turn is one of
//   { "text": "...", "tools": [{ "name": "write", "arguments": { ... } }] }   either key is optional
//   { "error": 400, "message": "...", "repeat": true }   an HTTP error; "repeat" also fails the retries
// A turn with "when" waits for a request that holds that text, so agents that run at once each get their own.
// String "arguments" make a freeform call in the Responses API (Codex's apply_patch).
//
// A generation request plays the next turn if it offers tools or, when "match" is set, if its body
// matches that regular expression. Any other is a side request (title, routing) and gets "sideText".
// LOG gets one line per request: { time, method, path, api, turn, body }; "turn" is null for side
// requests. Headers are never logged.
import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";

const [scriptPath, logPath] = process.argv.slice(2);
if (!logPath) {
  console.error("usage: scripted-model.mjs SCRIPT.json LOG.jsonl");
  process.exit(2);
}
const script = JSON.parse(readFileSync(scriptPath, "utf8"));
const { turns, match, sideText = "side reply" } = Array.isArray(script) ? { turns: script } : script;
const played = new Set();
let serial = 0;
const id = (prefix) => `${prefix}_${++serial}`;
const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const event = (type, fields) => `event: ${type}\n${data({ type, ...fields })}`;

// Each dialect renders a turn twice: as one JSON document and as server-sent events.
function chat({ text, tools = [] }, model) {
  const calls = tools.map((t, index) => ({
    index,
    id: id("call"),
    type: "function",
    function: { name: t.name, arguments: JSON.stringify(t.arguments) },
  }));
  const message = { role: "assistant", content: text ?? null, ...(calls.length && { tool_calls: calls }) };
  const finish_reason = calls.length ? "tool_calls" : "stop";
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const head = { id: id("chatcmpl"), created: 0, model };
  const chunk = (choice, rest) =>
    data({ ...head, object: "chat.completion.chunk", choices: [{ index: 0, ...choice }], ...rest });
  return {
    whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    events: [chunk({ delta: message }), chunk({ delta: {}, finish_reason }, { usage }), "data: [DONE]\n\n"],
  };
}

function anthropic({ text, tools = [] }, model) {
  const content = tools.map((t) => ({ type: "tool_use", id: id("toolu"), name: t.name, input: t.arguments }));
  if (text) content.unshift({ type: "text", text });
  const stop_reason = tools.length ? "tool_use" : "end_turn";
  const usage = { input_tokens: 1, output_tokens: 1 };
  const whole = {
    id: id("msg"),
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason,
    stop_sequence: null,
    usage,
  };
  const blocks = content.flatMap((block, index) => {
    const [empty, delta] =
      block.type === "text"
        ? [{ text: "" }, { type: "text_delta", text }]
        : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
    return [
      event("content_block_start", { index, content_block: { ...block, ...empty } }),
      event("content_block_delta", { index, delta }),
      event("content_block_stop", { index }),
    ];
  });
  const start = event("message_start", { message: { ...whole, content: [], stop_reason: null } });
  return {
    whole,
    events: [start, ...blocks, event("message_delta", { delta: { stop_reason }, usage }), event("message_stop")],
  };
}

function responses({ text, tools = [] }, model) {
  const output = tools.map(({ name, namespace, arguments: input }) => ({
    id: id("item"),
    call_id: id("call"),
    name,
    namespace,
    ...(typeof input === "string"
      ? { type: "custom_tool_call", input }
      : { type: "function_call", arguments: JSON.stringify(input) }),
  }));
  if (text)
    output.unshift({
      id: id("msg"),
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text, annotations: [] }],
    });
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  const whole = { id: id("resp"), object: "response", model, status: "completed", output, usage };
  const items = output.flatMap((item, output_index) =>
    ["added", "done"].map((stage) => event(`response.output_item.${stage}`, { output_index, item })),
  );
  const start = event("response.created", { response: { ...whole, status: "in_progress", output: [] } });
  return { whole, events: [start, ...items, event("response.completed", { response: whole })] };
}

function gemini({ text, tools = [] }) {
  const parts = tools.map((t) => ({ functionCall: { name: t.name, args: t.arguments } }));
  if (text) parts.unshift({ text });
  const whole = {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  };
  return { whole, events: [data(whole)] };
}

const routes = [
  [/\/chat\/completions$/, chat],
  [/\/messages$/, anthropic],
  [/\/responses$/, responses],
  [/:(streamG|g)enerateContent$/, gemini],
];
// Gemini sends an empty declaration list when it has no tools; newer Codex models list theirs as an input item.
const offersTools = (body) =>
  body.tools?.some((t) => t.functionDeclarations?.length !== 0) ||
  body.input?.some?.((item) => item.type === "additional_tools");
const parse = (raw) => {
  try {
    return JSON.parse(raw);
  } catch {
    return raw;
  }
};

const server = createServer(async (request, response) => {
  const raw = Buffer.concat(await request.toArray()).toString();
  const body = parse(raw) ?? "";
  const path = request.url.split("?")[0];
  const dialect = request.method === "POST" ? routes.find(([pattern]) => pattern.test(path))?.[1] : undefined;
  const scripted = dialect && (match ? new RegExp(match).test(raw) : offersTools(body));
  const cursor = turns.findIndex((turn, index) => !played.has(index) && raw.includes(turn.when ?? ""));
  const entry = {
    time: Date.now(),
    method: request.method,
    path,
    api: dialect?.name ?? null,
    turn: scripted ? cursor : null,
    body,
  };
  appendFileSync(logPath, `${JSON.stringify(entry)}\n`);

  const json = (status, value) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  const fail = (code, message) => json(code, { type: "error", error: { type: "scripted_error", code, message } });
  if (/count_?tokens$/i.test(path)) return json(200, { input_tokens: 1, totalTokens: 1 });
  if (!dialect) return fail(404, "no such route");

  const turn = scripted ? (turns[cursor] ?? { error: 400, message: "script exhausted" }) : { text: sideText };
  if (scripted && !turn.repeat) played.add(cursor);
  if (turn.error) return fail(turn.error, turn.message ?? "scripted failure");
  const { whole, events } = dialect(turn, body.model);
  if (!body.stream && !path.endsWith(":streamGenerateContent")) return json(200, whole);
  response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
