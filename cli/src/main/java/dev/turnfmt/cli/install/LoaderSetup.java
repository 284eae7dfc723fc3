package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A host that loads turnfmt's TypeScript adapter through a generated script. */
abstract class LoaderSetup implements HostSetup {
  private static final String PINNED =
      """
      import { existsSync } from "node:fs";

      const adapter = %s;
      const launcher = %s;

      """;

  /**
   * Projects commit this, so every later release must answer {@code turnfmt home}, and keep the
   * adapters' paths and entry points.
   */
  private static final String SHARED =
      """
      import { spawnSync } from "node:child_process";
      import { existsSync } from "node:fs";

      // Without a turnfmt on the PATH that can tell where it is, this file does nothing.
      const answer = spawnSync("turnfmt", ["home"], {
        encoding: "utf8",
        stdio: ["ignore", "pipe", "ignore"],
        timeout: 10000,
        killSignal: "SIGKILL",
      });
      const home = answer.status === 0 ? answer.stdout.replace(/\\n$/, "") : "";
      const adapter = home && `${home}/adapters/%s`;
      const launcher = `${home}/bin/turnfmt`;

      """;

  final Invocation invocation;
  private final String entryPoint;
  private final String adapter;

  /** The entry point uses the constants {@code adapter} and {@code launcher}. */
  LoaderSetup(Invocation invocation, String entryPoint, String adapter) {
    this.invocation = invocation;
    this.entryPoint = entryPoint;
    this.adapter = adapter;
  }

  abstract Loader loader(Level level);

  @Override
  public Change install(Level level, Optional<Path> launcher, List<String> withoutEvents)
      throws IOException {
    return launcher.isPresent()
        ? loader(level).write(pinnedScript(launcher.get()))
        : loader(level).writeShared(SHARED.formatted(adapter) + entryPoint);
  }

  @Override
  public Change uninstall(Level level) throws IOException {
    return loader(level).delete();
  }

  @Override
  public Optional<Entry> entry(Level level) throws IOException {
    return loader(level).entry(pinnedScript(invocation.installation().launcher()));
  }

  private String pinnedScript(Path launcher) {
    Installation installation = invocation.installation();
    return PINNED.formatted(
            Loader.literal(installation.adapters().resolve(adapter)), Loader.literal(launcher))
        + entryPoint;
  }
}
