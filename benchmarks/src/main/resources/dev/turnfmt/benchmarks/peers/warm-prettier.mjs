// The least that a resident prettier can do: format in place each file that is named on stdin.
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { format, resolveConfig } from "prettier";

for await (const filepath of createInterface({ input: process.stdin })) {
  const config = await resolveConfig(filepath, { editorconfig: true, useCache: false });
  writeFileSync(filepath, await format(readFileSync(filepath, "utf8"), { ...config, filepath }));
  process.stdout.write("formatted\n");
}
