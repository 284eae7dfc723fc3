// The wire format of Context.ask: a header line with each field's length, then the fields.

const MARK = "\0turnfmt";

/** Begins a time in which the worker has the long deadline of a start. */
export const STARTING = Buffer.from(`\n${MARK} starting\n`);

/** Ends such a time, as a reply does. */
export const STARTED = Buffer.from(`\n${MARK} started\n`);

/**
 * @param {string[]} names
 * @returns {Buffer} the line that says which variables were read, if any were
 */
export function reads(names) {
  return Buffer.from(names.length > 0 ? `\n${MARK} reads ${names.join(" ")}\n` : "");
}

/**
 * @param {string[]} fields
 * @returns {Buffer} a frame, on a new line in case other output left one open
 */
export function encode(fields) {
  const bodies = fields.map((field) => Buffer.from(field));
  const header = [MARK, ...bodies.map((body) => body.length)].join(" ");
  return Buffer.concat([Buffer.from(`\n${header}\n`), ...bodies]);
}

/**
 * @param {AsyncIterable<Buffer>} input
 * @returns {AsyncGenerator<string[]>} the fields of each frame
 */
export async function* decode(input) {
  /** @type {Buffer[]} */
  let chunks = [];
  let held = 0;
  let needed = 0;
  for await (const chunk of input) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= needed) {
      const data = Buffer.concat(chunks);
      const headerEnd = data.indexOf("\n");
      if (headerEnd < 0) break;
      const lengths = data.toString("latin1", 0, headerEnd).split(" ").slice(1).map(Number);
      let at = headerEnd + 1;
      needed = lengths.reduce((sum, length) => sum + length, at);
      if (held < needed) break;
      yield lengths.map((length) => {
        at += length;
        return data.toString("utf8", at - length, at);
      });
      chunks = [data.subarray(needed)];
      held -= needed;
      needed = 0;
    }
  }
}
