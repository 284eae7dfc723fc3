import { readFile, writeFile } from "node:fs/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { CommandLine, commandGroup, complain, failure, inPiTerms, words } from "../command-line.ts";
import { tell, warn, withUi } from "../display.ts";
import { tui } from "../packages.ts";
import { Progress, registerLog } from "./progress.ts";
import { runOptions } from "./run-options.ts";

/** It stands before or after the workflow. Later, it is part of the brief. */
const SINCE = /^(\S+\s+)??--since(?:=|\s+)(\S+)\s*/;

/** An entry of `turnfmt baton list --json`. */
interface Workflow {
  id: string;
  name: string;
  problem: string | null;
}

/** The `/baton:…` commands. They ask for what is missing, and leave the rest to `turnfmt baton`. */
export class BatonCommands {
  readonly #pi: ExtensionAPI;
  readonly #launcher: string;
  #live: { stopper: AbortController; ended: Promise<void> } | undefined;

  constructor(pi: ExtensionAPI, launcher: string) {
    this.#pi = pi;
    this.#launcher = launcher;
    registerLog(pi);
  }

  register(): void {
    const add = commandGroup(this.#pi, "baton");
    const relay = (name: string, description: string) =>
      add(name, description, async (args, ctx) => tell(ctx, inPiTerms(await this.#output(ctx, name, ...words(args)))));

    add("new", "Write a review workflow and edit it: [NAME]", (args, ctx) => this.#scaffold(args, ctx));
    add("start", "Create a run: [--since REF] [WORKFLOW [BRIEF]]", (args, ctx) => this.#start(args, ctx));
    add("run", "Run or resume the active run: [--retry] [--note TEXT]", (args, ctx) => this.#run(args, ctx));
    add("stop", "Stop running, and leave the run resumable", async (_args, ctx) => {
      if (!this.#live) tell(ctx, "Nothing is running in this session.");
      await this.stop();
    });
    relay("status", "Show the active run, or else the latest finished one");
    relay("inspect", "Show a run's steps, findings, files and usage: [RUN]");
    relay("history", "Show recent finished runs");
    relay("cancel", "End the active run as failed");
  }

  /** Ends the processes of the step that this session is running, if any, and waits for that. */
  async stop(): Promise<void> {
    this.#live?.stopper.abort();
    await this.#live?.ended;
  }

  async #scaffold(args: string, ctx: ExtensionContext): Promise<void> {
    if (!args && !ctx.hasUI) throw new Error("give a name: /baton:new NAME");
    const name = args || (await ctx.ui.input("The workflow's name"));
    if (name === undefined) return;
    const path = await this.#output(ctx, "new", "--", name);
    const edited = ctx.hasUI ? await ctx.ui.editor(path, await readFile(path, "utf8")) : undefined;
    if (edited?.trim()) await writeFile(path, `${edited.trimEnd()}\n`);
    tell(ctx, `Saved ${path}. Next: /baton:start`);
    const problem = (await this.#workflows(ctx)).find(({ id }) => path.endsWith(`/${id}.yaml`))?.problem;
    if (problem) warn(ctx, problem);
  }

  async #start(args: string, ctx: ExtensionContext): Promise<void> {
    const since = SINCE.exec(args)?.[2];
    const options = since === undefined ? [] : [`--since=${since}`];
    const [, givenId, givenBrief] = /^(\S*)\s*(.*)$/s.exec(args.replace(SINCE, "$1")) ?? [];
    if (!givenBrief && !ctx.hasUI) {
      throw new Error(`give a workflow and a brief: /baton:start WORKFLOW BRIEF\n${await this.#output(ctx, "list")}`);
    }
    const id = givenId || (await this.#pickWorkflow(ctx));
    if (id === undefined) return;
    const brief = givenBrief || (await ctx.ui.editor("The brief: what is to be done?"));
    if (brief === undefined) return;
    try {
      tell(ctx, inPiTerms(await this.#output(ctx, "start", ...options, "--", id, brief)));
    } catch (error) {
      // A refusal must not cost the person what they typed into the dialog.
      if (!givenBrief) ctx.ui.setEditorText(["/baton:start", ...options, id, brief].join(" "));
      throw error;
    }
  }

  async #pickWorkflow(ctx: ExtensionContext): Promise<string | undefined> {
    const workflows = await this.#workflows(ctx);
    const labels = workflows.map(({ id, name, problem }) => `${id}: ${problem ? "invalid" : name}`);
    const label = await ctx.ui.select("Which workflow?", labels);
    const picked = workflows.find((_workflow, index) => labels[index] === label);
    if (picked?.problem) throw new Error(picked.problem);
    return picked?.id;
  }

  async #run(args: string, ctx: ExtensionContext): Promise<void> {
    if (this.#live) throw new Error("the run is under way; /baton:stop stops it");
    const stopper = new AbortController();
    const ended = this.#follow(runOptions(args, ctx), ctx, stopper)
      .catch((error) => complain(ctx, "baton", error))
      .finally(() => {
        this.#live = undefined;
      });
    this.#live = { stopper, ended };
    // On a terminal, Pi takes no other command until this one returns.
    if (ctx.mode !== "tui") await ended;
  }

  async #follow(options: string[], ctx: ExtensionContext, stopper: AbortController): Promise<void> {
    const unsubscribe = ctx.ui.onTerminalInput((data) => {
      // With text in the editor, Ctrl-C clears it as usual.
      if (!tui.matchesKey(data, "ctrl+c") || ctx.ui.getEditorText() || stopper.signal.aborted) return undefined;
      stopper.abort();
      return { consume: true };
    });
    const progress = new Progress(this.#pi, ctx);
    try {
      const ended = await new CommandLine(this.#launcher, ctx).stream(
        ["baton", "run", ...options],
        (line) => progress.receive(line),
        stopper.signal,
      );
      if (!progress.hasEnded && !stopper.signal.aborted) throw failure(ended);
      if (ended.stderr) warn(ctx, ended.stderr);
    } finally {
      progress.close();
      withUi(ctx, unsubscribe);
    }
  }

  async #workflows(ctx: ExtensionContext): Promise<Workflow[]> {
    return JSON.parse(await this.#output(ctx, "list", "--json"));
  }

  #output(ctx: ExtensionContext, ...args: string[]): Promise<string> {
    return new CommandLine(this.#launcher, ctx).output(["baton", ...args]);
  }
}
