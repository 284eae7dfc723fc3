package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Installs a Pi extension that loads the adapter from this installation, if that still exists. */
final class PiSetup implements HostSetup {
  private static final String SCRIPT =
      """
      import { existsSync } from "node:fs";

      const adapter = %s;
      const launcher = %s;

      export default async function turnfmt(pi: unknown) {
        if (existsSync(adapter)) (await import(adapter)).register(pi, launcher);
      }
      """;

  private final Invocation invocation;

  PiSetup(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Change install(Level level) throws IOException {
    Installation installation = invocation.installation();
    Path adapter = installation.adapters().resolve("pi/extension.ts");
    return loader(level)
        .write(SCRIPT.formatted(Loader.literal(adapter), Loader.literal(installation.launcher())));
  }

  @Override
  public Change uninstall(Level level) throws IOException {
    return loader(level).delete();
  }

  @Override
  public List<String> nextSteps(Level level) {
    String reload = "Start Pi, or type /reload in one that is running.";
    return level == Level.USER
        ? List.of(reload)
        : List.of(
            reload,
            "Pi loads the file once it trusts this project.",
            "The file names paths on this machine: keep it out of your commits.");
  }

  private Loader loader(Level level) {
    // Pi looks for a project's extensions in its working directory only.
    Path base = level == Level.PROJECT ? invocation.cwd().resolve(".pi") : agentDirectory();
    return new Loader(base.resolve("extensions/turnfmt.ts"));
  }

  /** Reads the variable as Pi does: it may be relative, or start with a tilde. */
  private Path agentDirectory() {
    String configured = invocation.env().getOrDefault("PI_CODING_AGENT_DIR", "");
    if (configured.isEmpty()) {
      return invocation.home().resolve(".pi/agent");
    }
    boolean underHome = configured.equals("~") || configured.startsWith("~/");
    return (underHome
            ? invocation.home().resolve("." + configured.substring(1))
            : invocation.cwd().resolve(configured))
        .normalize();
  }
}
